import { type Object3D, Quaternion, Vector3 } from 'three'
import { TURN } from './angles.js'
import { Crossfade } from './motion/crossfade.js'
import type { Tick } from './motion/spring.js'
import { CUT, type Transition } from './motion/transition.js'
import type { TargetSource } from './target-source.js'
import { copyVector } from './tuples.js'

/** Radians a second. A walk round a planet is followed exactly, and a flip of gravity takes half a second. */
const HORIZON_SPEED = TURN

const scratch = /* @__PURE__ */ new Vector3()
const swing = /* @__PURE__ */ new Quaternion()
const step = /* @__PURE__ */ new Quaternion()

/** What a rig follows, as of this frame. A change of source is blended here, so rigs see one smooth path. */
export class Target {
  readonly position = new Vector3()
  readonly quaternion = new Quaternion()
  readonly velocity = new Vector3()
  readonly up = new Vector3(0, 1, 0)
  /** Turns +Y into `up`. It is carried along as `up` changes, so that headings do not drift or flip. */
  readonly horizon = new Quaternion()
  /** False while `horizon` is the identity, which lets hot paths skip it. */
  tilted = false
  grounded: boolean | undefined
  headHeight = 0
  body: Object3D | null = null
  /** True for the frame of a teleport. */
  teleported = false
  source: TargetSource | undefined
  readonly #sources = new Crossfade<{ source: TargetSource }>()
  #current: { source: TargetSource } | undefined
  readonly #previous = new Vector3()
  #teleports: number | undefined
  #seams: number | undefined
  #continuous = false
  /** Whether the source has changed with no blend since the last frame. */
  #cut = false

  /** Follows `source` from now on. One that is where the last one was needs no blend. */
  follow(source: TargetSource, transition: Transition = CUT): void {
    const current = this.#current
    if (current?.source.equals(source)) return
    current?.source.read()
    const found = source.read()
    this.source = source
    // An inline selector is a new source on every render, and must not swallow a teleport.
    if (found && current?.source.position.equals(source.position) && current.source.store === source.store) {
      current.source = source
    } else {
      this.#teleports = source.pose?.teleports
      this.#sources.fadeTo((this.#current = { source }), transition)
      this.#cut = !this.#sources.fading
    }
  }

  /** Forgets the last position, when the next will not follow from it. */
  interrupt(): void {
    this.#continuous = false
  }

  /** False if there is nothing to follow in this frame. */
  update(tick: Tick): boolean {
    const { source } = this
    this.teleported = false
    if (!source?.read()) return (this.#continuous = false)
    const { pose } = source
    this.teleported = pose?.teleports !== this.#teleports
    this.#teleports = pose?.teleports
    this.grounded = pose?.grounded
    this.body = source.body
    tick.snap ||= this.#cut
    this.#cut = false
    const snap = tick.snap || this.teleported

    this.#previous.copy(this.position)
    this.position.copy(source.position)
    this.quaternion.copy(source.quaternion)
    this.headHeight = source.headHeight
    if (this.#sources.fading) this.#mixSources(tick, snap)
    if (!this.up.equals(source.up)) this.#tilt(source.up, tick, snap)
    this.#measureVelocity(source, tick, snap)
    return true
  }

  /** Metres from where it was at the update before, however long ago that was. */
  get displacement(): number {
    return this.position.distanceTo(this.#previous)
  }

  /** Writes the point `offset` away from the target, in level axes. The default is the target's head. */
  pivot(offset: Vector3 | undefined, out: Vector3): Vector3 {
    if (offset) out.copy(offset)
    else out.set(0, 0, 0).y = this.headHeight
    if (this.tilted) out.applyQuaternion(this.horizon)
    return out.add(this.position)
  }

  /** Turns a world direction into level axes, in place. */
  toLevel(direction: Vector3): Vector3 {
    return this.tilted ? direction.applyQuaternion(swing.copy(this.horizon).invert()) : direction
  }

  /** Writes the way that the target faces, in level axes. */
  facing(out: Vector3): Vector3 {
    return this.toLevel(out.set(0, 0, 1).applyQuaternion(this.quaternion))
  }

  #mixSources(tick: Tick, snap: boolean): void {
    if (snap) return this.#sources.finish()
    this.#sources.step(tick)
    const { layers } = this.#sources
    for (let i = 0; i < layers.length; i++) {
      const { item, share } = layers[i]
      item.source.read()
      this.position.lerp(item.source.position, share)
      this.quaternion.slerp(item.source.quaternion, share)
      this.headHeight += (item.source.headHeight - this.headHeight) * share
    }
  }

  #tilt(up: Vector3, tick: Tick, snap: boolean): void {
    swing.setFromUnitVectors(this.up, up)
    if (snap || this.up.angleTo(up) <= HORIZON_SPEED * tick.dt) {
      step.copy(swing)
      this.up.copy(up)
    } else {
      this.up.applyQuaternion(step.identity().rotateTowards(swing, HORIZON_SPEED * tick.dt))
      tick.settled = false
    }
    this.horizon.premultiply(step).normalize()
    this.tilted = true
  }

  #measureVelocity({ pose }: TargetSource, tick: Tick, snap: boolean): void {
    const link = pose?.link
    const given = pose?.velocity !== link?.derived && pose?.velocity
    if (given && Number.isFinite(copyVector(scratch, given).lengthSq())) this.velocity.copy(scratch)
    else if (snap) this.velocity.set(0, 0, 0)
    else if (this.#continuous && link?.seams === this.#seams && tick.dt > 0) {
      const velocity = this.velocity.subVectors(this.position, this.#previous)
      velocity.x /= tick.dt
      velocity.y /= tick.dt
      velocity.z /= tick.dt
      if (!this.#sources.fading) link?.derived.copy(this.velocity)
    }
    this.#seams = link?.seams
    this.#continuous = true
  }
}
