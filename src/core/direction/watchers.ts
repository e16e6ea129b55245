import type { RigContext } from '../context.js'
import { type Stage, STAGE_ORDER } from '../stages/stage.js'
import type { Director } from './director.js'

interface Watcher {
  prepare(context: RigContext): void
}

/** Runs any number of things, such as sequences, before the live camera is chosen. */
export class Watchers implements Stage {
  readonly order = STAGE_ORDER.select
  readonly #director: Director
  /** Replaced on a change, so that one may leave while they run. */
  #all: readonly Watcher[] = []

  constructor(director: Director) {
    this.#director = director
  }

  /** Returns the function that removes it. */
  add(watcher: Watcher): () => void {
    this.#all = [...this.#all, watcher]
    this.#director.wake()
    return () => void (this.#all = this.#all.filter((other) => other !== watcher))
  }

  prepare(context: RigContext): void {
    const all = this.#all
    for (let i = 0; i < all.length; i++) all[i].prepare(context)
  }
}
