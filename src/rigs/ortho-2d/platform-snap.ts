import type { Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import { Spring } from '../../core/motion/spring.js'

/** Where a game does not say, a target has landed once it has been level for longer than the top of a jump lasts. */
const LEVEL = { speed: 0.05, time: 0.06 }
/** Seconds over which a landing is taken up, so that a rigid view does not jump. */
const RISE_TIME = 0.1

/** Keeps jumps out of a view: its height rises only on landing, and follows a fall from below the last platform. */
export class PlatformSnap {
  #platform = Infinity
  /** Counted from the end of the first level frame, which may be a long one across the top of a jump. */
  #levelFor = -1
  #jump = 0
  readonly #rise = new Spring()

  /** Lowers `point` to where it would be with the target on its platform. */
  apply(point: Vector3, enabled: boolean, context: RigContext): void {
    const rise = this.#rise
    if (!enabled && this.#jump === 0 && rise.value === 0) return void (this.#platform = Infinity)
    const { position, velocity, up, grounded } = context.target
    const height = position.x * up.x + position.y * up.y + position.z * up.z
    const climb = velocity.x * up.x + velocity.y * up.y + velocity.z * up.z
    if (Math.abs(climb) >= LEVEL.speed) this.#levelFor = -1
    else this.#levelFor = this.#levelFor < 0 ? 0 : this.#levelFor + context.dt
    const landed = context.snap || !enabled || (grounded ?? this.#levelFor > LEVEL.time)
    if (landed && this.#jump > 0) rise.value += Math.max(height - this.#platform, 0)
    if (landed || height < this.#platform) this.#platform = height
    this.#jump = height - this.#platform
    if (this.#jump > 0 && grounded === undefined) context.settled = false
    rise.smoothTime = RISE_TIME
    rise.step(context)

    const jump = this.#jump + rise.value
    point.x -= up.x * jump
    point.y -= up.y * jump
    point.z -= up.z * jump
  }
}
