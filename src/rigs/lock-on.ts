import { Quaternion, type Vector2, Vector3 } from 'three'
import { Angles } from '../core/angles.js'
import type { RigContext } from '../core/context.js'
import { FrustumFit } from '../core/frustum-fit.js'
import { between, nonNegative, optional, positive, vector2, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'
import { PointSpring, Spring } from '../core/spring.js'
import { Target } from '../core/target.js'
import { targetProp, type TargetSource } from '../core/target-source.js'
import { sightLine, Toric } from '../core/toric.js'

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

/** Radians a second, when one passes the other. It is less while one is over the other, where there is no bearing. */
const FASTEST_TURN = 7
/** The part of the screen that both stay inside, with their radii. */
const SAFE_AREA = 0.95
const DEFAULT_RADIUS = 0.3
const RETURN_TIME = 0.4
/** An opponent who moves this many metres in no time is another opponent. */
const SWITCH = 0.01

const foe = /* @__PURE__ */ new Vector3()
const scratch = /* @__PURE__ */ new Vector3()
const toView = /* @__PURE__ */ new Quaternion()
const wanted = /* @__PURE__ */ new Angles()
const toric = /* @__PURE__ */ new Toric()
const fit = /* @__PURE__ */ new FrustumFit()

class LockOn implements Rig<LockOnOptions> {
  readonly #opponent = new Target()
  readonly #head = new PointSpring()
  readonly #smoothing = { smoothTime: 0.5 }
  readonly #yaw = new Spring()
  readonly #pitch = new Spring()
  readonly #view = new Angles()
  readonly #setback = new Spring()
  /** From a change of opponent until the camera has turned to the new one, backing off would be a jump. */
  #turning = false

  ready({ lockOn }: LockOnOptions): boolean {
    return lockOn.read()
  }

  update(shot: Shot, options: LockOnOptions, context: RigContext): void {
    const { target } = context
    this.#readOpponent(options, context)
    target.pivot(options.pivot, shot.subject)
    shot.framed = true
    sightLine(options.screenPosition, shot.lens, toric.first)
    sightLine(options.lockOnScreenPosition, shot.lens, toric.second)
    target.toLevel(toric.between.subVectors(foe, shot.subject))
    toric.distance = options.distance
    this.#turn(options, context)
    this.#view.orient(shot.quaternion, context)

    this.#smoothing.smoothTime = options.smoothTime / 2
    const { x, y, z } = toric.first.applyQuaternion(shot.quaternion)
    const head = this.#head.follow(shot.subject, this.#smoothing, context)
    shot.position.x = head.x - x * options.distance
    shot.position.y = head.y - y * options.distance
    shot.position.z = head.z - z * options.distance
    this.#backOff(shot, context)
    context.walls?.tether(shot, context)
  }

  /** Writes `foe`. One that is gone stays where it was last seen, while the camera blends out. */
  #readOpponent({ lockOn }: LockOnOptions, context: RigContext): void {
    const opponent = this.#opponent
    if (lockOn !== opponent.source && lockOn.read()) {
      opponent.source?.read()
      this.#turning ||= lockOn.position.distanceTo(opponent.source?.position ?? lockOn.position) > SWITCH
      opponent.follow(lockOn)
    }
    opponent.update(context)
    this.#turning = !context.snap && (this.#turning || opponent.teleported)
    // An offset says just where to look.
    if (opponent.source?.offset) foe.copy(opponent.position)
    else opponent.pivot(undefined, foe)
  }

  #turn({ smoothTime, minPitch, maxPitch }: LockOnOptions, context: RigContext): void {
    const yaw = this.#yaw
    const pitch = this.#pitch
    const { x, y, z } = toric.between
    wanted.yaw = yaw.goal
    toric.solve(wanted)
    const furthest = (FASTEST_TURN * context.dt * (x * x + z * z)) / (x * x + y * y + z * z + 0.01)
    const turn = wanted.yaw - yaw.goal
    yaw.next = wanted.yaw
    if (!context.snap && Math.abs(turn) > furthest) {
      yaw.next = yaw.goal + Math.sign(turn) * furthest
      if (furthest > 1e-6) context.settled = false
    }
    pitch.next = Math.max(minPitch, Math.min(wanted.pitch, maxPitch))
    yaw.smoothTime = pitch.smoothTime = smoothTime
    yaw.step(context)
    pitch.step(context)
    this.#view.yaw = yaw.value
    this.#view.pitch = pitch.value
  }

  #backOff(shot: Shot, context: RigContext): void {
    const setback = this.#setback
    toView.copy(shot.quaternion).invert()
    fit.fill = SAFE_AREA
    fit.start(shot.lens)
    fit.centre.subVectors(shot.subject, shot.position).applyQuaternion(toView)
    fit.radius = context.target.source?.radius ?? DEFAULT_RADIUS
    fit.add()
    const forPlayer = Math.max(fit.setback, 0)
    fit.centre.subVectors(foe, shot.position).applyQuaternion(toView)
    fit.radius = this.#opponent.source?.radius ?? DEFAULT_RADIUS
    fit.add()

    const forBoth = Math.max(fit.setback, 0)
    const arrived = Math.abs(wanted.yaw - this.#view.yaw) < 0.1
    this.#turning &&= forBoth > setback.value + 1e-3
    setback.next = this.#turning && !arrived ? forPlayer : forBoth
    setback.smoothTime = RETURN_TIME
    setback.step(context)
    setback.value = Math.max(setback.value, this.#turning ? forPlayer : forBoth)
    scratch.x = scratch.y = 0
    scratch.z = setback.value
    shot.position.add(scratch.applyQuaternion(shot.quaternion))
  }
}

export const lockOnRig: RigDefinition<LockOnOptions> = {
  name: 'LockOnCamera',
  fov: 55,
  turns: true,
  props: {
    lockOn: targetProp,
    distance: positive(5),
    screenPosition: vector2([-0.2, -0.15]),
    lockOnScreenPosition: vector2([0.1, 0.2]),
    pivot: optional(vector3()),
    minPitch: between(-1.1, -Math.PI / 2, Math.PI / 2),
    maxPitch: between(0.25, -Math.PI / 2, Math.PI / 2),
    smoothTime: nonNegative(0.18),
  },
  glide: ['distance', 'screenPosition', 'lockOnScreenPosition', 'pivot'],
  create: () => new LockOn(),
}
