import { MathUtils } from 'three'
import type { RigContext } from '../context.js'
import { ZOOM_PER_NOTCH } from '../intent.js'
import { Spring } from '../motion/spring.js'

const NOTCHES_PER_SECOND = 6

/** The size of a view that the player zooms by wheel and keys. Set `given`, `limit` it if it `isStale`, and `update`. */
export class Zoom extends Spring {
  /** The size that the props ask for. A new one overrules the player. */
  given = 0.5
  /** Whether the value keeps step with a new given size, for one that is gliding already. */
  carried = false
  /** What a notch adds. At 0, a notch scales instead. */
  notch = 0
  /** What a held key adds in a second. Below 0, a held key gives notches instead. */
  speed = -1
  /** The smallest size. */
  min = 0.5
  #max = 0.5
  #lastGiven = NaN
  #options: object | undefined

  /** Whether `given` or the rig's options are new. Passing the limits in every frame would box them. */
  isStale(options: object): boolean {
    const stale = options !== this.#options || this.given !== this.#lastGiven
    this.#options = options
    return stale
  }

  /** A limit that is left out is the `usual` one, stretched to allow the given size. */
  limit(min: number | undefined, max: number | undefined, usual: readonly number[]): void {
    const { given } = this
    this.min = min ?? Math.min(usual[0], given, max ?? given)
    this.#max = max ?? Math.max(usual[1], given, this.min)
    if (given === this.#lastGiven) return
    this.goal = MathUtils.clamp(given, this.min, this.#max)
    if (this.carried) this.value += this.goal - MathUtils.clamp(this.#lastGiven, this.min, this.#max) || 0
    this.#lastGiven = given
  }

  update(context: RigContext): void {
    const { zoom, dolly } = context.intent
    this.next = this.goal
    if (zoom) this.#addNotches(zoom)
    this.#clampNext()
    this.goal = this.next
    if (dolly && this.speed < 0) this.#addNotches(dolly * context.dt * NOTCHES_PER_SECOND)
    else this.next += dolly * context.dt * this.speed
    this.#clampNext()
    this.step(context)
  }

  #addNotches(count: number): void {
    this.next = this.notch ? this.next + count * this.notch : this.next * ZOOM_PER_NOTCH ** count
  }

  #clampNext(): void {
    if (this.next < this.min) this.next = this.min
    if (this.next > this.#max) this.next = this.#max
  }
}
