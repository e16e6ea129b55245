import type { RigContext } from '../context.js'
import { ZOOM_PER_NOTCH } from '../intent.js'
import { Spring } from '../motion/spring.js'

const NOTCHES_PER_SECOND = 6

/** The size of a view that the player zooms by wheel and keys. */
export class Zoom extends Spring {
  /** What a notch adds. At 0, a notch scales instead. */
  notch = 0
  #given = NaN
  #min = 0.5
  #max = 0.5

  /** A new `given` size overrules the player. A limit that is left out is the `usual` one, stretched to allow it. */
  limit(given: number, min: number | undefined, max: number | undefined, usual: readonly number[]): void {
    if (given !== this.#given) this.goal = this.#given = given
    // Not `??`, which would box the number on its right.
    if (min === undefined) this.#min = Math.min(usual[0], given, max ?? given)
    else this.#min = min
    if (max === undefined) this.#max = Math.max(usual[1], given, this.#min)
    else this.#max = max
  }

  update(context: RigContext): void {
    const { zoom, dolly } = context.intent
    const held = dolly * NOTCHES_PER_SECOND * context.dt
    if (zoom) this.goal = this.notch ? this.goal + zoom * this.notch : this.goal * ZOOM_PER_NOTCH ** zoom
    this.next = this.goal = Math.max(this.#min, Math.min(this.goal, this.#max))
    if (held) this.next = this.notch ? this.goal + held * this.notch : this.goal * ZOOM_PER_NOTCH ** held
    this.next = Math.max(this.#min, Math.min(this.next, this.#max))
    this.step(context)
  }
}
