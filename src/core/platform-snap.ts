import type { Vector3 } from 'three'
import type { RigContext } from './context.js'

/** Where a game does not say, a target has landed once it has been level for longer than the top of a jump lasts. */
const LEVEL = { speed: 0.05, time: 0.06 }

/** Keeps jumps out of a view: its height rises only on landing, and follows a fall from below the last platform. */
export class PlatformSnap {
  #platform = Infinity
  #levelFor = 0

  /** Lowers `point` to where it would be with the target on its platform. */
  apply(point: Vector3, context: RigContext): void {
    const { position, velocity, up, grounded } = context.target
    const height = position.x * up.x + position.y * up.y + position.z * up.z
    const climb = velocity.x * up.x + velocity.y * up.y + velocity.z * up.z
    this.#levelFor = Math.abs(climb) < LEVEL.speed ? this.#levelFor + context.dt : 0
    if (context.snap || height < this.#platform || (grounded ?? this.#levelFor > LEVEL.time))
      this.#platform = height
    const jump = height - this.#platform
    if (jump > 0 && grounded === undefined) context.settled = false
    point.x -= up.x * jump
    point.y -= up.y * jump
    point.z -= up.z * jump
  }
}
