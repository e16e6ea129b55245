import { Vector3 } from 'three'
import { Angles, TURN } from '../core/angles.js'
import type { RigContext } from '../core/context.js'
import { GentleSpring } from '../core/motion/gentle-spring.js'
import { PointSpring, Spring, type Tick } from '../core/motion/spring.js'
import { boolean, nonNegative, optional, positive, tilt, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'

export interface ChaseOptions {
  /** Metres from the pivot, at rest. */
  distance: number
  /** Radians, positive upwards. The player does not turn this camera. */
  pitch: number
  /** The point to frame, as an offset from the target. By default 1.5 m above it. */
  pivot?: Vector3
  /** Metres a second below which the camera keeps its heading. */
  minSpeed: number
  /** Metres a second at which the distance and the field of view stop growing. */
  maxSpeed: number
  /** Metres added to `distance` at `maxSpeed`. */
  speedDistance: number
  /** Degrees added to `fov` at `maxSpeed`. */
  speedFov: number
  /** Swings round to the front, to show what is behind. */
  lookBack: boolean
  /** Seconds by which the camera trails turns and bumps. 0 is rigid. */
  smoothTime: number
}

/** The cosine between facing and travel, past which a vehicle is clearly going forwards or in reverse. */
const IN_LINE = 0.7
/** To turn the camera round, it must drive at it for this many seconds, turning by fewer radians than this: no spin does. */
const COMMITTED = 0.35
const STEADY = 0.35
/** The most that the heading turns: radians a second, and radians a metre, so that a nudge does not swing it. */
const FASTEST_TURN = 4
const TIGHTEST_TURN = 1
/** However fast it falls, the pivot trails it by less than this part of the distance. */
const LONGEST_LAG = 0.3
const SPEED_TIME = 0.5
const LOOK_BACK_TIME = 0.12

const scratch = /* @__PURE__ */ new Vector3()
const part: Tick = { dt: 0.5, snap: false, settled: true }

class Chase implements Rig<ChaseOptions> {
  readonly #heading = new Spring()
  readonly #pace = new Spring()
  readonly #lookBack = new GentleSpring()
  /** Rigid along the ground, or the distance would depend on the speed twice over. */
  readonly #pivot = new PointSpring()
  readonly #view = new Angles()
  /** Seconds that it has driven forwards, and the angle from its facing to its travel when it began to. */
  #forwardsFor = 0
  #slip = 0

  update(shot: Shot, options: ChaseOptions, context: RigContext): void {
    const { target, settings } = context
    const lookBack = this.#lookBack
    this.#steer(options, context)
    lookBack.goal = Math.PI * Number(options.lookBack)
    lookBack.smoothTime = LOOK_BACK_TIME * Number(!settings.reducedMotion)
    lookBack.step(context)
    this.#view.yaw = this.#heading.value + lookBack.value
    this.#view.pitch = options.pitch
    this.#view.orient(shot.quaternion, context)

    const pace = this.#pace.value
    this.#pivot.verticalExtra = options.smoothTime / 2
    shot.framed = true
    shot.lens.fov = Math.min(shot.lens.fov + pace * options.speedFov * settings.fovEffectScale, 179)
    shot.position.x = shot.position.y = 0
    shot.position.z = options.distance + pace * options.speedDistance
    shot.position.applyQuaternion(shot.quaternion)
    this.#pivot.follow(target.pivot(options.pivot, shot.subject), context)
    this.#pivot.longestLag = LONGEST_LAG * options.distance
    this.#pivot.addLag(shot.position.add(shot.subject))
    context.walls?.tether(shot, context)
  }

  #steer({ minSpeed, maxSpeed, smoothTime }: ChaseOptions, context: RigContext): void {
    const { target, dt } = context
    const heading = this.#heading
    const { x, z } = target.toLevel(scratch.copy(target.velocity))
    const speed = Math.sqrt(x * x + z * z)
    target.facing(scratch)
    const facing = Math.atan2(scratch.x, scratch.z)
    const travel = Math.atan2(x, z)
    // Wrapped by hand, because V8 does not always inline `wrapAngle` here.
    const slip = travel - facing - TURN * Math.round((travel - facing) / TURN)
    const forwards = Math.cos(slip)
    if (context.snap) heading.goal = facing
    if (speed > minSpeed && forwards > IN_LINE && Math.abs(slip - this.#slip) < STEADY) {
      this.#forwardsFor += dt
    } else {
      this.#forwardsFor = 0
      this.#slip = slip
    }

    let turn = speed > minSpeed ? travel - heading.goal : 0
    turn -= TURN * Math.round(turn / TURN)
    let wait = 0
    if (Math.cos(turn) < -1e-9) {
      if (forwards < -IN_LINE) turn -= Math.sign(turn) * Math.PI
      else wait = Math.max(0, Math.min(COMMITTED + dt - this.#forwardsFor, dt))
    }

    // The frame is solved in three parts: before the goal turns, while it does and after.
    const rate = Math.min(FASTEST_TURN, TIGHTEST_TURN * speed)
    const turning = Math.min(Math.abs(turn) / (rate + 1e-12), dt - wait)
    heading.smoothTime = smoothTime
    part.snap = context.snap
    part.settled = true
    for (let i = 0; i < 3; i++) {
      part.dt = i === 0 ? wait : i === 1 ? turning : dt - wait - turning
      heading.next = heading.goal + (i === 1 ? Math.sign(turn) * rate * turning : 0)
      heading.step(part)
    }
    context.settled &&= part.settled
    this.#pace.goal = this.#pace.next = Math.min(speed / maxSpeed, 1)
    this.#pace.smoothTime = SPEED_TIME
    this.#pace.step(context)
  }
}

export const chaseRig: RigDefinition<ChaseOptions> = {
  name: 'ChaseCamera',
  needsPlayer: true,
  turns: true,
  props: {
    distance: positive(5),
    pitch: tilt(-0.22),
    pivot: optional(vector3()),
    minSpeed: nonNegative(1),
    maxSpeed: positive(25),
    speedDistance: nonNegative(1.5),
    speedFov: nonNegative(15),
    lookBack: boolean(false),
    smoothTime: nonNegative(0.25),
  },
  glide: ['distance', 'pitch', 'pivot', 'speedDistance', 'speedFov'],
  create: () => new Chase(),
}
