import { Quaternion, Vector2, Vector3 } from 'three'
import { pullIn } from '../../core/aiming/bounds.js'
import { Gimbal, type GimbalOptions } from '../../core/aiming/gimbal.js'
import { Zoom } from '../../core/aiming/zoom.js'
import { MOVE_KEYS, ROTATE_KEYS, ZOOM_KEYS } from '../../core/bindings.js'
import type { RigContext } from '../../core/context.js'
import { PlaneSpring } from '../../core/motion/plane-spring.js'
import { Spring } from '../../core/motion/spring.js'
import { sameOptions } from '../../core/props.js'
import type { Rig, RigDefinition } from '../../core/rig.js'
import type { Shot } from '../../core/shot.js'
import { Flatten } from '../../core/stages/flatten.js'
import { Ground } from './ground.js'
import { GroundGrip } from './ground-grip.js'
import { Lift } from './lift.js'
import { anglesOf, stepOf, type StrategyOptions, strategyProps } from './options.js'

/** The ground is trailed this many times as long as the keys, so that bumps do not rock the view. */
const GROUND_LAG = 2.5
const FLATTEN_TIME = 0.15
/** An isometric eye stands at least this far back, which changes nothing on screen and keeps it out of buildings. */
const FLAT_DISTANCE = 25
/** How often in a frame the eye may back away along the cursor's line of sight, before it rises and lets the ground slip. */
const MOST_RETREATS = 3

const shift = /* @__PURE__ */ new Vector2()
const held = /* @__PURE__ */ new Vector2()
const turnBefore = /* @__PURE__ */ new Quaternion()
const point = /* @__PURE__ */ new Vector3()

/** Works in level axes, with x and z as the plane of the map. */
class Strategy implements Rig<StrategyOptions> {
  readonly gimbal: Gimbal
  #options: StrategyOptions
  #angles: GimbalOptions
  readonly #goal = new Vector2()
  readonly #centre = new PlaneSpring()
  readonly #zoom = new Zoom()
  readonly #turn = new Spring()
  readonly #height = new Spring()
  readonly #lift = new Lift()
  readonly #flatness = new Spring()
  readonly #ground = new Ground()
  readonly #grip = new GroundGrip()
  #zoomBefore = 0.5
  /** The lens of the last frame, as one number. */
  #lensBefore = 0.5
  /** False while the view is easing into new bounds. */
  #inBounds = true
  #rotating = 0
  #started = false

  constructor(options: StrategyOptions) {
    this.#options = options
    this.gimbal = new Gimbal((this.#angles = anglesOf(options)))
  }

  update(shot: Shot, options: StrategyOptions, context: RigContext): void {
    const { gimbal } = this
    const grip = this.#grip
    if (options !== this.#options || !this.#started) this.#configure(options, context)
    // The map is not the player's: a teleport does not turn it.
    if (this.#started && context.target.teleported && !context.entering) gimbal.look(gimbal.yaw, gimbal.pitch)
    if (context.snap) grip.holding = false
    grip.level = options.terrain ? this.#height.value : 0
    if (this.#started) grip.update(shot, this.#ground, context)
    this.#started = true

    turnBefore.copy(shot.quaternion)
    this.#rotate(options, context)
    gimbal.update(shot.quaternion, this.#angles, context)
    this.#resize(shot, options, context)
    this.#loosenGrip(shot, context)
    this.#pan(shot, options, context)
    this.#followGround(shot, options, context)
    this.#place(shot, context)
    for (let i = 0; i <= MOST_RETREATS; i++) {
      if (grip.holding) this.#holdGround(shot, options, context)
      if (!this.#lift.clear(shot, this.#ground, context)) break
      this.#place(shot, context)
    }
    if (!shot.lens.flatness) context.walls?.keepClear(shot, shot.position, context)
  }

  /** A hold outlasts its input, for the zoom and the height to settle, until anything else moves the view. */
  #loosenGrip({ lens, quaternion }: Shot, { intent }: RigContext): void {
    const { pan, zoom, move, dolly } = intent
    const lensNow = lens.fov + lens.aspect + lens.flatness
    const zooming = Math.abs(this.#zoom.value - this.#zoom.goal) > 1e-3
    const turned = Math.abs(quaternion.dot(turnBefore)) < 1 - 1e-12
    const moved =
      dolly !== 0 || lensNow !== this.#lensBefore || (!zooming && (turned || move.x !== 0 || move.z !== 0))
    if (moved && !pan.x && !pan.y && !zoom) this.#grip.holding = false
    this.#lensBefore = lensNow
  }

  #configure(options: StrategyOptions, { target }: RigContext): void {
    const { center } = options
    const old = this.#options
    if (options.distance !== old.distance || !sameOptions(options.bounds, old.bounds))
      this.#grip.holding = false
    if (center && !(this.#started && old.center?.equals(center))) {
      this.#goal.copy(center)
      this.#grip.holding = false
    } else if (!this.#started) this.#goal.set(target.toLevel(point.copy(target.position)).x, point.z)
    this.#options = options
    this.#angles = anglesOf(options)
    this.#ground.terrain = options.terrain
    this.#zoom.given = options.distance
    this.#zoom.limit(options.minDistance, options.maxDistance, [6, 80])
  }

  #rotate(options: StrategyOptions, context: RigContext): void {
    const turn = this.#turn
    const { rotate } = context.intent
    const step = stepOf(options)
    const before = turn.value
    if (Math.round(rotate) !== this.#rotating) turn.goal += step * (this.#rotating = Math.round(rotate))
    turn.next = turn.goal
    if (options.rotate && !step) turn.next += rotate * options.rotate.speed * context.dt
    turn.smoothTime = step && context.settings.reducedMotion ? 0 : options.smoothTime
    turn.step(context)
    this.gimbal.yaw += turn.value - before
  }

  #resize({ lens }: Shot, { isometric, smoothTime }: StrategyOptions, context: RigContext): void {
    const flatness = this.#flatness
    this.#zoom.smoothTime = smoothTime
    this.#zoomBefore = this.#zoom.value
    this.#zoom.update(context)
    flatness.goal = flatness.next = Number(isometric)
    flatness.smoothTime = FLATTEN_TIME
    flatness.step(context)
    lens.flatness = flatness.value
    lens.viewHeight = 2 * this.#zoom.value * Math.tan(lens.fov * (Math.PI / 360))
  }

  /** By the zoom and the yaw of the middle of the frame, so that every frame rate takes the same path. */
  #pan(
    { lens }: Shot,
    { panSpeed, distance, bounds, smoothTime }: StrategyOptions,
    context: RigContext,
  ): void {
    const { x, z } = context.intent.move
    const goal = this.#goal
    const yaw = this.gimbal.view.yaw - (this.#turn.velocity * context.dt) / 2
    const zoom = (this.#zoom.value + this.#zoomBefore) / 2
    let speed = (lens.viewHeight * zoom) / this.#zoom.value
    if (panSpeed !== undefined) speed = (panSpeed * zoom) / distance
    const travel = (speed * context.dt) / Math.max(Math.sqrt(x * x + z * z), 1)
    goal.x += (z * Math.sin(yaw) - x * Math.cos(yaw)) * travel
    goal.y += (z * Math.cos(yaw) + x * Math.sin(yaw)) * travel
    if (bounds) pullIn(bounds, goal)
    const centre = this.#centre
    const grip = this.#grip
    const { pan } = context.intent
    // A hand on the map stops it coasting.
    if ((pan.x || pan.y) && !x && !z) centre.rest(goal.copy(centre.value))
    this.#inBounds = !bounds || pullIn(bounds, shift.copy(centre.value)).sub(centre.value).lengthSq() < 1e-6
    shift.copy(centre.value)
    centre.smoothTime = smoothTime
    centre.follow(goal, context)
    grip.point.x += centre.value.x - shift.x
    grip.point.z += centre.value.y - shift.y
  }

  /** Eases the height of the middle of the view, and lifts the eye over whatever it would fly into. */
  #followGround(shot: Shot, { smoothTime }: StrategyOptions, context: RigContext): void {
    const height = this.#height
    const lift = this.#lift
    const { pan, move } = context.intent
    // Holding the ground as the eye rises moves the eye back, off what raised it. Looking again would never end.
    lift.parked =
      this.#grip.holding && !pan.x && !pan.y && !move.x && !move.z && this.#zoom.value === this.#zoom.goal
    point.x = this.#centre.value.x
    point.y = height.goal
    point.z = this.#centre.value.y
    if (!lift.parked) this.#ground.settle(point, shot, context)
    height.next = point.y
    height.smoothTime = GROUND_LAG * smoothTime
    height.step(context)

    this.#place(shot, context)
    lift.distance = this.#zoom.value
    lift.anticipate(shot, this.#ground, context)
  }

  #place(shot: Shot, { target }: RigContext): void {
    const { subject, position } = shot
    subject.x = this.#centre.value.x
    subject.y = this.#height.value + this.#lift.value
    subject.z = this.#centre.value.y
    if (target.tilted) subject.applyQuaternion(target.horizon)
    position.x = position.y = 0
    position.z = this.#zoom.value + shot.lens.flatness * Math.max(FLAT_DISTANCE - this.#zoom.value, 0)
    position.applyQuaternion(shot.quaternion).add(subject)
    shot.framed = true
  }

  #holdGround(shot: Shot, { bounds }: StrategyOptions, context: RigContext): void {
    const centre = this.#centre
    const { value } = centre
    const grip = this.#grip
    held.addVectors(value, grip.slip(shot, context, shift))
    if (bounds && this.#inBounds) {
      // The ground slips from the hand at the edge of the map, so that the view leaves the edge at once.
      shift.copy(held).sub(pullIn(bounds, held))
      grip.point.x -= shift.x
      grip.point.z -= shift.y
    }
    centre.shift(shift.subVectors(held, value))
    value.copy(held)
    this.#goal.add(shift)
    if (bounds) centre.brake(shift.copy(this.#goal).sub(pullIn(bounds, this.#goal)))
    this.#place(shot, context)
  }
}

export const strategyRig: RigDefinition<StrategyOptions> = {
  name: 'StrategyCamera',
  fov: 35,
  props: /* @__PURE__ */ strategyProps(),
  stages: [Flatten],
  bindings: (options) => ({
    pan: ['left', 'middle'],
    zoom: true,
    keys: { ...MOVE_KEYS, ...ZOOM_KEYS, ...(options.rotate && ROTATE_KEYS) },
    moveStick: 'left',
    edgeScroll: options.edgeScroll ? options.edgeScroll.margin : 0,
    ...(options.rotate && !stepOf(options) && { look: ['right'], lookStick: 'right' }),
  }),
  create: (options) => new Strategy(options),
}
