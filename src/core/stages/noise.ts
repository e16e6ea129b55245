/** A whole number within `HASH_RANGE` of zero, unrelated to those of its neighbours. */
function hash(whole: number): number {
  const mixed = Math.imul(whole ^ (whole >>> 15), 0x2c1b3c6d)
  return Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) >> 16
}

const HASH_RANGE = 2 ** 15

/** Smooth seeded noise in several channels, each from -1 to 1 and a function of `phase` alone. */
export class Noise {
  /** It changes direction about once for each unit. */
  phase = 0
  seed = 0
  readonly values: Float64Array

  constructor(channels: number) {
    this.values = new Float64Array(channels)
  }

  sample(): Float64Array {
    const { values } = this
    for (let i = 0; i < values.length; i++) {
      // Channels are staggered, or they would all come to rest at the same moments.
      const phase = this.phase + i / values.length
      const cell = Math.floor(phase)
      const t = phase - cell
      const key = ((this.seed & 0xff) << 21) + (i << 17) + (cell & 0x1ffff)
      const from = hash(key)
      const to = hash(key - (cell & 0x1ffff) + ((cell + 1) & 0x1ffff))
      values[i] = (from + (to - from) * t * t * (3 - 2 * t)) / HASH_RANGE
    }
    return values
  }
}
