import type { SceneTracker } from './scene-tracker.js'
import type { TrackedObject } from './tracked-object.js'

const result = /* @__PURE__ */ new Float64Array(1)

/** A sum whose weights are unrelated, so that no real move, turn or scaling leaves it the same. A bare number would be boxed. */
export function fingerprint(m: ArrayLike<number>): Float64Array {
  const part = m[0] * 1.0137 + m[2] * 1.6181 + m[5] * 2.4143 + m[6] * 3.3029 + m[1] * 4.2361 + m[10] * 5.1927
  result[0] =
    part + m[4] * 9.1099 + m[8] * 10.099 + m[9] * 11.0902 + m[12] * 6.1623 + m[13] * 7.1401 + m[14] * 8.1231
  return result
}

/**
 * Meshes whose world matrices, as the renderer left them, are compared with those they were placed by. That is a
 * frame late, but reads one array for each, where a mesh's own transform and its ancestors' are dozens of objects.
 */
export class MatrixWatch {
  count = 0
  readonly #tracker: SceneTracker
  readonly #meshes: TrackedObject[] = []
  readonly #matrices: number[][] = []
  readonly #prints: number[] = []
  #cursor = 0

  constructor(tracker: SceneTracker) {
    this.#tracker = tracker
  }

  /** It keeps its storage for the next list, unless told to `release` it. */
  clear(release: boolean): void {
    this.count = 0
    if (release) this.#meshes.length = this.#matrices.length = this.#prints.length = 0
  }

  add(mesh: TrackedObject): void {
    this.#meshes[this.count] = mesh
    this.#matrices[this.count] = mesh.object.matrixWorld.elements
    this.#prints[this.count++] = mesh.placedBy
  }

  /** One of the meshes, going round them all as `turn` grows. */
  at(turn: number): TrackedObject | undefined {
    return this.count > 0 ? this.#meshes[turn % this.count] : undefined
  }

  /** Checks the next `most`, going round. */
  check(most: number): void {
    const { count } = this
    const matrices = this.#matrices
    const prints = this.#prints
    let i = this.#cursor
    for (let left = Math.min(most, count); left > 0; left--) {
      if (++i >= count) i = 0
      const print = fingerprint(matrices[i])[0]
      if (print === prints[i]) continue
      prints[i] = print
      if (print !== this.#meshes[i].placedBy) this.#tracker.trace(this.#meshes[i])
    }
    this.#cursor = i
  }
}
