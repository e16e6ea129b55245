import { Vector3 } from 'three'
import type { Tick } from './motion/spring.js'
import type { TargetSource } from './target-source.js'

/** A step of more metres than this, plus this many a second, is not movement unless the last one foretold it. */
const LONGEST_STEP = 1
const FASTEST_START = 30

/** Where a target was last seen. It tells movement from a respawn, or from a ref or selector that now gives another. */
export class Sighting {
  readonly position = new Vector3()
  /** Whether the last update did not follow from the one before. */
  jumped = false
  readonly #velocity = new Vector3()
  #teleports: number | undefined

  /** Call this after the source has been read. */
  update({ position, pose }: TargetSource, { dt, snap }: Tick): void {
    const velocity = this.#velocity
    const x = position.x - this.position.x
    const y = position.y - this.position.y
    const z = position.z - this.position.z
    const surprise = (x - velocity.x * dt) ** 2 + (y - velocity.y * dt) ** 2 + (z - velocity.z * dt) ** 2
    const most = (LONGEST_STEP + FASTEST_START * dt) ** 2
    this.jumped = pose?.teleports !== this.#teleports || (surprise > most && x * x + y * y + z * z > most)
    this.#teleports = pose?.teleports
    this.position.copy(position)
    const rate = snap || dt === 0 ? 0 : 1 / dt
    velocity.x = x * rate
    velocity.y = y * rate
    velocity.z = z * rate
  }
}
