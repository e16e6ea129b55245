import type { Vector2, Vector3 } from 'three'
import { EdgeGuard } from '../../core/aiming/edge-guard.js'
import { Angles } from '../../core/angles.js'
import type { RigContext } from '../../core/context.js'
import { PointSpring, Spring } from '../../core/motion/spring.js'
import { nonNegative, optional, positive, tilt, vector2, vector3 } from '../../core/props.js'
import type { Rig, RigDefinition } from '../../core/rig.js'
import type { Shot } from '../../core/shot.js'
import { targetProp, type TargetSource } from '../../core/target-source.js'
import { DEFAULT_RADIUS, Opponent } from './opponent.js'
import { sightLine, Toric } from './toric.js'

export interface LockOnOptions {
  lockOn: TargetSource
  /** Metres from the player. It backs off further when that is the only way to show both. */
  distance: number
  /** Where the player sits on screen, from -1 to 1, rightwards and upwards. */
  screenPosition: Vector2
  /** Where the opponent does. One who is very near sits nearer to the player than this. */
  lockOnScreenPosition: Vector2
  /** The point of the player to frame, as an offset. By default 1.5 m above a character. */
  pivot?: Vector3
  /** Radians, negative downwards. */
  minPitch: number
  /** Radians, positive upwards. */
  maxPitch: number
  /** Seconds by which the camera trails them. 0 is rigid. */
  smoothTime: number
}

/** Radians a second, when one passes the other. */
const FASTEST_TURN = 4.5
/** Metres apart at which it turns half as fast. Nearer than that both show from any side, and the bearing is wild. */
const ARMS_LENGTH = 1.2
/** Slower than this, in radians a second, it does not turn at all. */
const CREEP = 0.2
/** Within this part of `distance`, a difference in height tips the view less and less, or every hop would rock it. */
const MELEE = 0.8
/** The part of the screen that both stay inside, with their radii. */
const SAFE_AREA = 0.95
/** The part of `distance` over which keeping them there sets in. */
const CUSHION = 0.3
const RETURN_TIME = 0.4

const wanted = /* @__PURE__ */ new Angles()
const toric = /* @__PURE__ */ new Toric()
const guard = /* @__PURE__ */ new EdgeGuard()

class LockOn implements Rig<LockOnOptions> {
  readonly #opponent = new Opponent()
  readonly #head = new PointSpring()
  readonly #yaw = new Spring()
  readonly #pitch = new Spring()
  readonly #view = new Angles()
  readonly #setback = new Spring()
  /** The limit on the speed of turning, at the end of the last frame. */
  #turnSpeed = 0.5

  ready({ lockOn }: LockOnOptions): boolean {
    return lockOn.read()
  }

  update(shot: Shot, options: LockOnOptions, context: RigContext): void {
    context.target.pivot(options.pivot, shot.subject)
    shot.framed = true
    this.#opponent.update(options.lockOn, shot.subject, context)
    sightLine(options.screenPosition, shot.lens, toric.first)
    sightLine(options.lockOnScreenPosition, shot.lens, toric.second)
    this.#solve(options)
    this.#turn(options, context)
    this.#view.orient(shot.quaternion, context)

    this.#head.smoothTime = options.smoothTime / 2
    const { x, y, z } = toric.first.applyQuaternion(shot.quaternion)
    const head = this.#head.follow(shot.subject, context)
    shot.position.x = head.x - x * options.distance
    shot.position.y = head.y - y * options.distance
    shot.position.z = head.z - z * options.distance
    this.#showBoth(shot, options, context)
    context.walls?.tether(shot, context)
  }

  /** Writes `wanted`. */
  #solve({ distance }: LockOnOptions): void {
    const yaw = this.#yaw
    const { offset, stepped } = this.#opponent
    const apart = Math.min(Math.sqrt(offset.x ** 2 + offset.z ** 2) / (MELEE * distance), 1)
    toric.between.copy(offset).y *= apart * apart * (3 - 2 * apart)
    toric.distance = distance
    yaw.value += stepped
    wanted.yaw = yaw.goal += stepped
    toric.solve(wanted)
  }

  #turn({ smoothTime, minPitch, maxPitch }: LockOnOptions, context: RigContext): void {
    const yaw = this.#yaw
    const pitch = this.#pitch
    const { x, z } = toric.between
    const speed = (FASTEST_TURN * (x * x + z * z)) / (x * x + z * z + ARMS_LENGTH * ARMS_LENGTH)
    const furthest = ((speed + this.#turnSpeed) / 2) * context.dt
    this.#turnSpeed = speed
    const turn = wanted.yaw - yaw.goal
    yaw.next = wanted.yaw
    if (!context.snap && Math.abs(turn) > furthest) yaw.next = yaw.goal + Math.sign(turn) * furthest
    // With one right over the other there is no bearing to creep towards.
    if (!context.snap && speed < CREEP) yaw.next = yaw.goal
    pitch.next = Math.max(minPitch, Math.min(wanted.pitch, maxPitch))
    yaw.smoothTime = pitch.smoothTime = smoothTime
    yaw.step(context)
    pitch.step(context)
    if (yaw.goal !== wanted.yaw && speed >= CREEP) context.settled = false
    this.#view.yaw = yaw.value + this.#opponent.swing.value
    this.#view.pitch = pitch.value
  }

  #showBoth(shot: Shot, { distance }: LockOnOptions, context: RigContext): void {
    const setback = this.#setback
    const radius = context.target.source?.radius
    guard.fill = SAFE_AREA
    guard.cushion = CUSHION * distance
    guard.start(shot)
    guard.centre.copy(shot.subject)
    guard.radius = DEFAULT_RADIUS
    if (radius !== undefined) guard.radius = radius
    guard.add()
    guard.centre.copy(this.#opponent.centre)
    guard.radius = this.#opponent.radius.value
    guard.add()
    guard.measure()

    // It backs off as fast as it has to, and comes in again at leisure.
    setback.next = Math.max(guard.shortfall + guard.cushion, 0)
    setback.smoothTime = RETURN_TIME
    setback.step(context)
    guard.leastSetback = setback.value
    guard.apply(shot)
  }
}

export const lockOnRig: RigDefinition<LockOnOptions> = {
  name: 'LockOnCamera',
  needsPlayer: true,
  fov: 55,
  turns: true,
  props: {
    lockOn: targetProp,
    distance: positive(5),
    screenPosition: vector2([-0.2, -0.15]),
    lockOnScreenPosition: vector2([0.1, 0.2]),
    pivot: optional(vector3()),
    minPitch: tilt(-1.1),
    maxPitch: tilt(0.1),
    smoothTime: nonNegative(0.18),
  },
  glide: ['distance', 'screenPosition', 'lockOnScreenPosition', 'pivot'],
  create: () => new LockOn(),
}
