import type { RigContext } from '../context.js'
import { ZOOM_PER_NOTCH } from '../intent.js'
import { Spring } from '../motion/spring.js'

const NOTCHES_PER_SECOND = 6

/** The size of a view that the player zooms by wheel and keys. */
export class Zoom extends Spring {
  /** What a notch adds. At 0, a notch scales instead. */
  notch = 0
  /** What a held key adds in a second. Below 0, a held key gives notches instead. */
  speed = -1
  /** The smallest size. */
  min = 0.5
  /** How far the given size moved, within the limits, at the last `limit`. */
  moved = 0
  #given = NaN
  #max = 0.5

  /** A new `given` size overrules the player. A limit that is left out is the `usual` one, stretched to allow it. */
  limit(given: number, min: number | undefined, max: number | undefined, usual: readonly number[]): void {
    // Not `??`, which would box the number on its right.
    if (min === undefined) this.min = Math.min(usual[0], given, max ?? given)
    else this.min = min
    if (max === undefined) this.#max = Math.max(usual[1], given, this.min)
    else this.#max = max
    this.moved = 0
    if (given === this.#given) return
    this.goal = this.#clamp(given)
    this.moved = this.goal - this.#clamp(this.#given) || 0
    this.#given = given
  }

  update(context: RigContext): void {
    const { zoom, dolly } = context.intent
    if (zoom) this.goal = this.#after(zoom)
    this.next = this.goal = this.#clamp(this.goal)
    const held = dolly * context.dt
    if (held)
      this.next = this.#clamp(
        this.speed >= 0 ? this.goal + held * this.speed : this.#after(held * NOTCHES_PER_SECOND),
      )
    this.step(context)
  }

  #after(notches: number): number {
    return this.notch ? this.goal + notches * this.notch : this.goal * ZOOM_PER_NOTCH ** notches
  }

  #clamp(size: number): number {
    return size < this.min ? this.min : size > this.#max ? this.#max : size
  }
}
