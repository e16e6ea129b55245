import { fingerprint } from './fingerprint.js'
import type { SceneTracker } from './scene-tracker.js'
import type { TrackedObject } from './tracked-object.js'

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
      fingerprint.ofMatrix(matrices[i])
      const print = fingerprint.value
      if (print === prints[i]) continue
      prints[i] = print
      if (print !== this.#meshes[i].placedBy) this.#tracker.trace(this.#meshes[i])
    }
    this.#cursor = i
  }
}
