import { type Quaternion, Vector3 } from 'three'
import { Angles, clampAngle, STEEPEST, wrapAngle } from '../angles.js'
import type { RigContext } from '../context.js'
import { Spring } from '../motion/spring.js'
import { between, boolean, nonNegative, number, oneOf, optional, type Schema, tilt } from '../props.js'

export interface AngleLimits {
  /** Radians. Limits may lie outside ±π, as 150° to 210° does. */
  minYaw: number
  /** Radians, growing to the left. */
  maxYaw: number
  /** Radians, negative downwards. */
  minPitch: number
  /** Radians, positive upwards. */
  maxPitch: number
}

export interface GimbalOptions extends AngleLimits {
  /** The yaw to start at, in radians; changing it turns the camera there. By default, the way the target faces. */
  yaw?: number
  /** The pitch to start at, in radians, positive upwards; changing it turns the camera there. */
  pitch: number
  /** `"player"` measures yaw and pitch from the way the target faces, so that the camera turns with it. */
  heading: 'free' | 'player'
  /** Multiplies look input, on top of the player's setting: less while aiming down sights, say. */
  sensitivity: number
  /** Seconds by which the view trails look input. */
  lookSmoothTime: number
  /** Whether to take over the direction of the outgoing camera, if that one turns too. */
  inheritView: boolean
}

export const angleLimitProps = (minPitch = -STEEPEST, maxPitch = STEEPEST): Schema<AngleLimits> => ({
  minYaw: between(-Infinity, -Infinity, Infinity),
  maxYaw: between(Infinity, -Infinity, Infinity),
  minPitch: tilt(minPitch),
  maxPitch: tilt(maxPitch),
})

export const gimbalProps = (pitch: number, minPitch?: number, maxPitch?: number): Schema<GimbalOptions> => ({
  yaw: optional(number()),
  pitch: tilt(pitch),
  heading: oneOf('free', 'player'),
  ...angleLimitProps(minPitch, maxPitch),
  sensitivity: nonNegative(1),
  lookSmoothTime: nonNegative(0),
  inheritView: boolean(true),
})

/** A player who has gone this many metres under a camera that does not turn has no use for the old direction. */
const STALE = 0.5
const SLACK_TIME = 0.15
const direction = /* @__PURE__ */ new Vector3()
const scratch = /* @__PURE__ */ new Angles()

/** The yaw and pitch of a camera that the player turns: input, limits, and taking over from another camera. */
export class Gimbal {
  /** The angles that were asked for, within the limits. A rig may turn them before `update`. */
  yaw = 0
  pitch = 0
  /** Where the camera looks, in level axes: with the target's heading and any smoothing. */
  readonly view = new Angles()
  /** Seconds since the player last turned it. */
  idleTime = Infinity
  #options: GimbalOptions
  #started = false
  #aimed = false
  readonly #base = new Angles()
  readonly #yawSpring = new Spring()
  readonly #pitchSpring = new Spring()
  // A turn that props make at once is taken up here, and let out gently.
  readonly #yawSlack = new Spring()
  readonly #pitchSlack = new Spring()

  constructor(options: GimbalOptions) {
    this.#options = options
  }

  look(yaw: number, pitch: number): void {
    if (!Number.isFinite(yaw + pitch)) return
    this.yaw = yaw
    this.pitch = pitch
    this.idleTime = 0
    this.#aimed = true
    this.#limit()
  }

  /** Turns by this frame's input and writes the orientation. */
  update(out: Quaternion, options: GimbalOptions, context: RigContext): void {
    const { look } = context.intent
    const { view } = this
    if (options !== this.#options) this.#reconfigure(options, context)
    this.#measureBase(context)
    if (context.snap && !this.#aimed) this.#start(context)
    this.#started = true
    this.#aimed = false

    this.idleTime = look.x || look.y ? 0 : this.idleTime + context.dt
    this.yaw -= look.x * options.sensitivity
    this.pitch += look.y * options.sensitivity
    if (this.yaw < options.minYaw) this.yaw = options.minYaw
    if (this.yaw > options.maxYaw) this.yaw = options.maxYaw
    this.#limit()

    view.yaw = this.yaw + this.#base.yaw
    view.pitch = this.pitch + this.#base.pitch
    if (options.lookSmoothTime > 0 || this.#yawSlack.value || this.#pitchSlack.value) this.#smooth(context)
    if (Math.abs(view.pitch) > STEEPEST) view.pitch = Math.sign(view.pitch) * STEEPEST
    view.orient(out, context)
  }

  #limit(): void {
    const { minYaw, maxYaw, minPitch, maxPitch } = this.#options
    if (this.yaw < minYaw || this.yaw > maxYaw) this.yaw = clampAngle(this.yaw, minYaw, maxYaw)
    if (this.pitch < minPitch) this.pitch = minPitch
    if (this.pitch > maxPitch) this.pitch = maxPitch
    if (Math.abs(this.pitch) > STEEPEST) this.pitch = Math.sign(this.pitch) * STEEPEST
  }

  #measureBase({ target }: RigContext): void {
    if (this.#options.heading === 'player') this.#base.setFromDirection(target.facing(direction))
    else this.#base.yaw = this.#base.pitch = 0
  }

  #start({ target, outgoing, inherit }: RigContext): void {
    const options = this.#options
    const leftBehind =
      outgoing && options.inheritView && options.yaw === undefined && target.displacement > STALE
    if (outgoing && inherit && options.inheritView) {
      scratch.setFromDirection(target.toLevel(direction.set(0, 0, -1).applyQuaternion(outgoing.quaternion)))
      this.yaw = wrapAngle(scratch.yaw - this.#base.yaw)
      this.pitch = scratch.pitch - this.#base.pitch
    } else if (!this.#started || target.teleported || leftBehind) {
      this.yaw = options.yaw ?? scratch.setFromDirection(target.facing(direction)).yaw - this.#base.yaw
      if (!this.#started) this.pitch = options.pitch
    }
    this.#limit()
  }

  #reconfigure(options: GimbalOptions, context: RigContext): void {
    const old = this.#options
    this.#measureBase(context)
    const yaw = this.yaw + this.#base.yaw
    const pitch = this.pitch + this.#base.pitch
    this.#options = options
    this.#measureBase(context)
    if (options.heading !== old.heading) this.yaw = wrapAngle(yaw - this.#base.yaw)
    if (options.yaw !== undefined && options.yaw !== old.yaw) this.yaw = options.yaw
    if (options.pitch !== old.pitch) this.pitch = options.pitch
    this.#limit()
    const turned = wrapAngle(this.yaw + this.#base.yaw - yaw)
    const tipped = this.pitch + this.#base.pitch - pitch
    this.#yawSlack.value -= turned
    this.#pitchSlack.value -= tipped
    if (old.lookSmoothTime === 0) {
      this.#yawSpring.value = this.#yawSpring.goal = yaw
      this.#pitchSpring.value = this.#pitchSpring.goal = pitch
    }
    this.#yawSpring.shift(turned)
    this.#pitchSpring.shift(tipped)
  }

  #smooth(context: RigContext): void {
    const { view } = this
    const { lookSmoothTime } = this.#options
    const yaw = this.#yawSpring.goal + wrapAngle(view.yaw - this.#yawSpring.goal)
    view.yaw =
      this.#yawSpring.follow(yaw, lookSmoothTime, context) + this.#yawSlack.follow(0, SLACK_TIME, context)
    view.pitch =
      this.#pitchSpring.follow(view.pitch, lookSmoothTime, context) +
      this.#pitchSlack.follow(0, SLACK_TIME, context)
  }
}
