import { Vector3 } from 'three'
import type { Tick } from '../motion/spring.js'

/** Seconds that a boom waits after any obstacle. */
const HOLD = 0.1
/** Obstacles that are this many seconds apart, and about as deep as each other, are a colonnade. */
const SHORTEST_GAP = 0.2
const LONGEST_GAP = 2
const SAME_DEPTH = 0.25
/** That is only while the boom points one way: the cosine of the most that it may turn. */
const SAME_VIEW = 0.95

/** Decides when a boom may ease out: soon after one obstacle, but not between the pillars of a colonnade. */
export class Patience {
  /** Set these before `update`: the boom's length, and the most that the obstacles allow. */
  length = 0
  limit = 0
  readonly #direction = new Vector3()
  #clearFor = Infinity
  #gap = Infinity
  #depth = Infinity
  #lastDepth = NaN

  /** Whether the wait is over. */
  update(direction: Vector3, { dt, snap }: Tick): boolean {
    if (direction.dot(this.#direction) < SAME_VIEW) {
      this.#direction.copy(direction)
      this.#depth = this.#lastDepth = NaN
    }
    const inColonnade = this.#gap < LONGEST_GAP && Math.abs(this.#depth - this.#lastDepth) < SAME_DEPTH
    if (!snap && this.limit < this.length + SAME_DEPTH * Number(inColonnade)) {
      if (this.#clearFor > SHORTEST_GAP) {
        this.#gap = this.#clearFor
        this.#lastDepth = this.#depth
        this.#depth = Infinity
      }
      this.#depth = Math.min(this.#depth, this.limit)
      this.#clearFor = 0
      return false
    }
    this.#clearFor += dt
    if (snap) this.#clearFor = Infinity
    const over = this.#clearFor > HOLD && !(inColonnade && this.#clearFor < HOLD + this.#gap + SHORTEST_GAP)
    if (over && inColonnade) this.#gap = Infinity
    return over
  }
}
