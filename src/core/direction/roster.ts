import type { Standing } from './gate.js'
import type { VirtualCamera } from './virtual-camera.js'

function standingOf(camera: VirtualCamera): Standing {
  const answers = camera.gates.map((gate) => gate.standing(camera))
  if (!camera.common.active || answers.includes('shut')) return 'shut'
  return answers.includes('forced') ? 'forced' : answers.includes('standby') ? 'standby' : 'open'
}

/** A director's cameras, ranked. Ranking is done on a change, so idle cameras cost a frame nothing. */
export class Roster {
  readonly cameras = new Set<VirtualCamera>()
  stale = false
  /** Counts the times that the gates have been asked. */
  rankings = 0
  /** The open cameras, in the order in which they became active. */
  readonly #open = new Set<VirtualCamera>()
  #ranked: VirtualCamera[] = []

  /** The best camera that has something to show. */
  choose(live: VirtualCamera | null): VirtualCamera | null {
    if (this.stale) this.#rank()
    const ranked = this.#ranked
    for (let i = 0; i < ranked.length; i++) {
      if (ranked[i].ready(ranked[i] === live)) return ranked[i]
    }
    return null
  }

  #rank(): void {
    this.rankings++
    const others: Record<string, VirtualCamera[]> = { forced: [], standby: [] }
    for (const camera of this.#open) if (!this.cameras.has(camera)) this.#open.delete(camera)
    for (const camera of this.cameras) {
      const standing = standingOf(camera)
      if (standing === 'open') this.#open.add(camera)
      else this.#open.delete(camera)
      others[standing]?.push(camera)
    }
    this.#ranked = [others.forced, [...this.#open], others.standby].flatMap((tier) =>
      tier.reverse().sort((a, b) => b.common.priority - a.common.priority),
    )
    this.stale = false
  }
}
