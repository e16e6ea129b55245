import { Vector2, Vector3 } from 'three'
import { MOVE_KEYS, ROTATE_KEYS, ZOOM_KEYS } from '../core/bindings.js'
import { pullIn } from '../core/bounds.js'
import type { RigContext } from '../core/context.js'
import { Flatten } from '../core/flatten.js'
import { Gimbal, type GimbalOptions } from '../core/gimbal.js'
import { Ground } from '../core/ground.js'
import { GroundGrip } from '../core/ground-grip.js'
import { PlaneSpring } from '../core/plane-spring.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'
import { Spring } from '../core/spring.js'
import { Zoom } from '../core/zoom.js'
import { anglesOf, stepOf, type StrategyOptions, strategyProps } from './strategy-options.js'

/** Metres that the eye likes between itself and what it flies over. */
const HEADROOM = 1.5
/** The ground is trailed this many times as long as the keys, so that bumps do not rock the view. */
const GROUND_LAG = 2.5
const FLATTEN_TIME = 0.15

const shift = /* @__PURE__ */ new Vector2()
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
  readonly #lift = new Spring()
  readonly #flatness = new Spring()
  readonly #ground = new Ground()
  readonly #grip = new GroundGrip()
  #zoomBefore = 0.5
  #rotating = 0
  #started = false

  constructor(options: StrategyOptions) {
    this.#options = options
    this.gimbal = new Gimbal((this.#angles = anglesOf(options)))
  }

  update(shot: Shot, options: StrategyOptions, context: RigContext): void {
    const { look, move, dolly, rotate } = context.intent
    const grip = this.#grip
    if (options !== this.#options || !this.#started) this.#configure(options, context)
    if (context.snap || look.x || look.y || move.x || move.z || dolly || rotate) grip.holding = false
    if (this.#started) grip.update(shot, this.#ground, context)
    this.#started = true

    this.#rotate(options, context)
    this.gimbal.update(shot.quaternion, this.#angles, context)
    this.#resize(shot, options, context)
    this.#pan(shot, options, context)
    this.#followGround(shot, options, context)
    this.#place(shot, context)
    if (grip.holding) this.#holdGround(shot, options, context)
    if (!shot.lens.flatness) context.walls?.keepClear(shot, shot.position, context)
  }

  #configure(options: StrategyOptions, { target }: RigContext): void {
    const { center } = options
    if (center && !(this.#started && this.#options.center?.equals(center))) {
      this.#goal.copy(center)
      this.#grip.holding = false
    } else if (!this.#started) this.#goal.set(target.toLevel(point.copy(target.position)).x, point.z)
    this.#options = options
    this.#angles = anglesOf(options)
    this.#ground.terrain = options.terrain
    this.#zoom.limit(options.distance, options.minDistance, options.maxDistance, [6, 80])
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
    this.#centre.smoothTime = smoothTime
    this.#centre.follow(goal, context)
  }

  /** Eases the height of the middle of the view, and lifts the eye over whatever it would fly into. */
  #followGround(shot: Shot, { smoothTime }: StrategyOptions, context: RigContext): void {
    const ground = this.#ground
    const height = this.#height
    const lift = this.#lift
    point.x = this.#centre.value.x
    point.y = height.goal
    point.z = this.#centre.value.y
    ground.radius = 0.01
    ground.settle(point, shot, context)
    height.next = point.y
    height.smoothTime = GROUND_LAG * smoothTime
    height.step(context)

    this.#place(shot, context)
    const eye = context.target.toLevel(point.copy(shot.position)).y - lift.value
    point.y = eye - HEADROOM
    ground.radius = HEADROOM
    ground.dropOnColliders(point, shot, context)
    lift.next = Math.max(point.y + HEADROOM - eye, 0)
    if (typeof ground.terrain === 'function') ground.settle(point, shot, context)
    lift.next = Math.max(lift.next, point.y + HEADROOM - eye)
    lift.smoothTime = smoothTime
    lift.step(context)
  }

  #place(shot: Shot, { target }: RigContext): void {
    const { subject, position } = shot
    subject.x = this.#centre.value.x
    subject.y = this.#height.value + this.#lift.value
    subject.z = this.#centre.value.y
    if (target.tilted) subject.applyQuaternion(target.horizon)
    position.x = position.y = 0
    position.z = this.#zoom.value
    position.applyQuaternion(shot.quaternion).add(subject)
    shot.framed = true
  }

  #holdGround(shot: Shot, { bounds }: StrategyOptions, context: RigContext): void {
    const { value } = this.#centre
    const goal = this.#goal.addVectors(value, this.#grip.slip(shot, context, shift))
    if (bounds) {
      // The ground slips from the hand at the edge of the map, so that the view leaves the edge at once.
      shift.copy(goal).sub(pullIn(bounds, goal))
      this.#grip.point.x -= shift.x
      this.#grip.point.z -= shift.y
    }
    this.#centre.rest(goal)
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
