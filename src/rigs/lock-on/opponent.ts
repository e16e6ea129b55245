import { Vector3 } from 'three'
import { wrapAngle } from '../../core/angles.js'
import type { RigContext } from '../../core/context.js'
import { GentleSpring } from '../../core/motion/gentle-spring.js'
import { Sighting } from '../../core/sighting.js'
import type { TargetSource } from '../../core/target-source.js'

/** Seconds that a change of opponent trails by, and as many more for each radian between the two. */
const CHANGE_TIME = 0.2
const CHANGE_TIME_PER_RADIAN = 0.14
export const DEFAULT_RADIUS = 0.3

const before = /* @__PURE__ */ new Vector3()
const UP = /* @__PURE__ */ new Vector3(0, 1, 0)

/**
 * Whom a lock-on camera frames. After a change, that is a stand-in who goes round the player from the last opponent
 * to the new one. One that is gone stays where it was last seen.
 */
export class Opponent {
  /** From the player to the stand-in, in level axes, but along the true opponent's bearing. */
  readonly offset = new Vector3()
  /** Radians from that bearing to the stand-in's. */
  readonly swing = new GentleSpring()
  /** Radians by which the true bearing stepped in this frame. */
  stepped = 0.5
  /** The stand-in's sphere, in the world. */
  readonly centre = new Vector3()
  readonly radius = new GentleSpring()
  readonly #range = new GentleSpring()
  readonly #rise = new GentleSpring()
  readonly #head = new Vector3()
  readonly #sighting = new Sighting()
  #identity: unknown

  update(source: TargetSource, player: Vector3, context: RigContext): void {
    const { offset, swing } = this
    const { target } = context
    target.toLevel(before.subVectors(this.#head, player))
    const changed = source.read() && this.#see(source, context)
    target.toLevel(offset.subVectors(this.#head, player))
    this.stepped = 0
    if (changed && !context.snap) this.#takeUpChange()
    swing.step(context)
    this.#range.step(context)
    this.#rise.step(context)
    this.radius.step(context)

    const range = Math.sqrt(offset.x * offset.x + offset.z * offset.z)
    const stretched = Math.max(range + this.#range.value, 0)
    if (range > 0) {
      offset.x *= stretched / range
      offset.z *= stretched / range
    } else offset.z = stretched
    offset.y += this.#rise.value
    this.centre.copy(offset)
    if (swing.value !== 0) this.centre.applyAxisAngle(UP, swing.value)
    if (target.tilted) this.centre.applyQuaternion(target.horizon)
    this.centre.add(player)
  }

  /** Returns whether it is another opponent, or the same one somewhere else. */
  #see(source: TargetSource, context: RigContext): boolean {
    const { position, up, headHeight } = source
    // An offset says just where to look.
    const rise = source.offset ? 0 : headHeight
    this.#head.x = position.x + up.x * rise
    this.#head.y = position.y + up.y * rise
    this.#head.z = position.z + up.z * rise
    this.radius.goal = DEFAULT_RADIUS
    if (source.radius !== undefined) this.radius.goal = source.radius
    this.#sighting.update(source, context)
    // A point has no identity: one that props move a little at a time is the same opponent.
    const known = this.#identity
    this.#identity = source.body ?? source.store
    return this.#sighting.jumped || this.#identity !== known
  }

  #takeUpChange(): void {
    const { offset, swing } = this
    const turn = Math.atan2(offset.x, offset.z) - Math.atan2(before.x, before.z)
    const left = wrapAngle(turn - swing.value)
    this.stepped = left + swing.value
    swing.displace(-this.stepped)
    this.#range.displace(Math.hypot(before.x, before.z) - Math.hypot(offset.x, offset.z))
    this.#rise.displace(before.y - offset.y)
    swing.smoothTime = CHANGE_TIME + CHANGE_TIME_PER_RADIAN * Math.abs(left)
    this.#range.smoothTime = this.#rise.smoothTime = swing.smoothTime
  }
}
