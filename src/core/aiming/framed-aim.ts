import { Vector2, Vector3 } from 'three'
import { Angles, clampAngle } from '../angles.js'
import type { RigContext } from '../context.js'
import { Spring } from '../motion/spring.js'
import type { Shot } from '../shot.js'
import { aimAt, projectDirection } from './aim.js'
import { type FramingOptions, keepInZone } from './framing.js'
import type { AngleLimits } from './gimbal.js'
import { LookAhead } from './look-ahead.js'

export interface FramedAimOptions extends FramingOptions {
  /** A point to hold. Without it the camera pans after its target. */
  lookAt?: Vector3
  /** The point to pan after, as an offset from the target. By default 1.5 m above a character. */
  pivot?: Vector3
  smoothTime: number
}

type Options = FramedAimOptions | (FramedAimOptions & AngleLimits)

/** Radians a second of yaw when the subject is straight above or below, where its bearing flips at once. */
const SPIN_AT_POLE = 3
/** The fastest that it makes up the turn that it lost there. */
const CATCH_UP_SPIN = 9

const direction = /* @__PURE__ */ new Vector3()
const screen = /* @__PURE__ */ new Vector2()

/** Pans and tilts a placed camera to keep its subject framed. */
export class FramedAim {
  readonly #goal = new Angles()
  readonly #view = new Angles()
  readonly #yaw = new Spring()
  readonly #pitch = new Spring()
  readonly #lookAhead = new LookAhead()
  #catchingUp = false

  /**
   * Turns `shot` after `shot.subject`. A camera that moves passes the subject already `steadied`, because an aim
   * that trailed a trailing camera would swing past.
   */
  update(shot: Shot, options: Options, context: RigContext, steadied?: Vector3): void {
    const { lens } = shot
    const { screenPosition, lookAt } = options
    const goal = this.#goal
    const view = this.#view
    const yawBefore = view.yaw
    const pitchBefore = view.pitch
    this.#lookAhead.lead(
      direction.copy(lookAt ?? steadied ?? shot.subject),
      !lookAt && options.lookAhead,
      context,
    )
    context.target.toLevel(direction.sub(shot.position))

    if (context.snap || lookAt) aimAt(goal, direction, lens, screenPosition)
    else if (keepInZone(projectDirection(goal, direction, lens, screen), screenPosition, options.deadZone)) {
      aimAt(goal, direction, lens, screen)
    }
    this.#limit(goal, options)

    this.#trail(options, !lookAt && !steadied, context)
    context.target.toLevel(direction.subVectors(shot.subject, shot.position))
    if (keepInZone(projectDirection(view, direction, lens, screen), screenPosition, options.softZone)) {
      aimAt(view, direction, lens, screen)
      this.#limit(view, options)
    }

    const { x, y, z } = direction
    const steepness = (y * y) / (x * x + y * y + z * z)
    const furthest =
      context.dt * Math.min(SPIN_AT_POLE / steepness ** 2, this.#catchingUp ? CATCH_UP_SPIN : Infinity)
    const turn = view.yaw - yawBefore
    const tilt = view.pitch - pitchBefore
    // Near the pole, the pitch that holds a subject off centre is as restless as the yaw.
    this.#catchingUp = !context.snap && Math.max(Math.abs(turn), Math.abs(tilt)) > furthest
    if (this.#catchingUp) {
      view.yaw = yawBefore + Math.max(Math.min(turn, furthest), -furthest)
      view.pitch = pitchBefore + Math.max(Math.min(tilt, furthest), -furthest)
      context.settled = false
    }
    view.orient(shot.quaternion, context)
  }

  #trail({ smoothTime }: Options, smooth: boolean, context: RigContext): void {
    const yaw = this.#yaw
    const pitch = this.#pitch
    yaw.smoothTime = pitch.smoothTime = smoothTime * Number(smooth)
    yaw.next = this.#goal.yaw
    pitch.next = this.#goal.pitch
    yaw.step(context)
    pitch.step(context)
    this.#view.yaw = yaw.value
    this.#view.pitch = pitch.value
  }

  #limit(angles: Angles, options: Options): void {
    // Read from options that may lack them, the limits would be boxed.
    if (!('minYaw' in options)) return
    const { minYaw, maxYaw, minPitch, maxPitch } = options
    if (angles.yaw < minYaw || angles.yaw > maxYaw) angles.yaw = clampAngle(angles.yaw, minYaw, maxYaw)
    angles.pitch = Math.max(minPitch, Math.min(angles.pitch, maxPitch))
  }
}
