import { Vector3 } from 'three'
import { Angles, STEEPEST, wrapAngle } from '../core/angles.js'
import type { RigContext } from '../core/context.js'
import { between, boolean, nonNegative, optional, positive, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'
import { PointSpring, Spring } from '../core/spring.js'

export interface ChaseOptions {
  /** Metres from the pivot, at rest. */
  distance: number
  /** Radians, positive upwards. */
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
/** Seconds that it must drive at the camera to turn it round. A spin never points one way for so long. */
const COMMITTED = 0.35
const SPEED_TIME = 0.5
const LOOK_BACK_TIME = 0.08

const scratch = /* @__PURE__ */ new Vector3()

class Chase implements Rig<ChaseOptions> {
  readonly #heading = new Spring()
  readonly #pace = new Spring()
  readonly #lookBack = new Spring()
  readonly #pivot = new PointSpring()
  /** Rigid along the ground, or the distance would depend on the speed twice over. */
  readonly #smoothing = { smoothTime: 0, verticalSmoothTime: 0 }
  readonly #view = new Angles()
  #forwardsFor = 0

  update(shot: Shot, options: ChaseOptions, context: RigContext): void {
    const { target, settings } = context
    const lookBack = this.#lookBack
    this.#steer(options, context)
    lookBack.goal = lookBack.next = Math.PI * Number(options.lookBack)
    lookBack.smoothTime = LOOK_BACK_TIME * Number(!settings.reducedMotion)
    lookBack.step(context)
    this.#view.yaw = this.#heading.value + lookBack.value
    this.#view.pitch = options.pitch
    this.#view.orient(shot.quaternion, context)

    const pace = this.#pace.value
    this.#smoothing.verticalSmoothTime = options.smoothTime / 2
    shot.framed = true
    shot.lens.fov = Math.min(shot.lens.fov + pace * options.speedFov * settings.fovEffectScale, 179)
    shot.position.x = shot.position.y = 0
    shot.position.z = options.distance + pace * options.speedDistance
    shot.position.applyQuaternion(shot.quaternion)
    shot.position.add(this.#pivot.follow(target.pivot(options.pivot, shot.subject), this.#smoothing, context))
    context.walls?.tether(shot, context)
  }

  #steer({ minSpeed, maxSpeed, smoothTime }: ChaseOptions, context: RigContext): void {
    const { target } = context
    const heading = this.#heading
    const { x, z } = target.toLevel(scratch.copy(target.velocity))
    const speed = Math.sqrt(x * x + z * z)
    target.facing(scratch)
    const facing = Math.atan2(scratch.x, scratch.z)
    const travel = Math.atan2(x, z)
    const forwards = Math.cos(travel - facing)
    if (context.snap) heading.goal = facing
    this.#forwardsFor = speed > minSpeed && forwards > IN_LINE ? this.#forwardsFor + context.dt : 0

    // Velocity is a frame's average, so the goals step at the start of the frame.
    if (speed > minSpeed) {
      const turn = wrapAngle(travel - heading.goal)
      if (Math.cos(turn) > -1e-9 || this.#forwardsFor > COMMITTED) heading.goal += turn
      else if (forwards < -IN_LINE) heading.goal += turn - Math.sign(turn) * Math.PI
    }
    heading.next = heading.goal
    heading.smoothTime = smoothTime
    heading.step(context)
    this.#pace.goal = this.#pace.next = Math.min(speed / maxSpeed, 1)
    this.#pace.smoothTime = SPEED_TIME
    this.#pace.step(context)
  }
}

export const chaseRig: RigDefinition<ChaseOptions> = {
  name: 'ChaseCamera',
  turns: true,
  props: {
    distance: positive(5),
    pitch: between(-0.22, -STEEPEST, STEEPEST),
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
