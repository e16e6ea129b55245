import type { Vector3 } from 'three'

/** A detour sets in, and ends, over at least this part of what is left of the blend. */
const SHORTEST_RAMP = 0.2

/** Draws a blend's eye towards an anchor well before an obstacle, and lets it out after, so that a boom need not hurry. */
export class Detour {
  /** The part of the way to the anchor that the eye has to come in. */
  depth = 0
  /** Where it has to, from 0 to 1 of the rest of the blend. */
  start = 1
  end = 0
  readonly #layer: { weight: number }
  readonly #firstWeight: number

  /** `layer` is the incoming camera's. */
  constructor(layer: { weight: number }) {
    this.#layer = layer
    this.#firstWeight = Math.min(layer.weight, 1 - 1e-9)
  }

  apply(eye: Vector3, anchor: Vector3): void {
    const along = (this.#layer.weight - this.#firstWeight) / (1 - this.#firstWeight)
    const rise = along / Math.max(this.start, SHORTEST_RAMP)
    const fall = (1 - along) / Math.max(1 - this.end, SHORTEST_RAMP)
    const t = Math.max(Math.min(rise, fall, 1), 0)
    // Most of it comes early, while the blend itself is still slow.
    const pull = this.depth * (1 - (1 - t) ** 3 * (1 + 3 * t))
    eye.x += (anchor.x - eye.x) * pull
    eye.y += (anchor.y - eye.y) * pull
    eye.z += (anchor.z - eye.z) * pull
  }
}
