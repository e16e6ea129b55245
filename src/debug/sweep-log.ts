import type { Vector3 } from 'three'
import type { Director } from '../core/direction/director.js'
import type { Obstacles, Sweep } from '../core/walls/obstacles.js'

export interface LoggedSweep {
  from: Vector3
  end: Vector3
  radius: number
  hit: boolean
  lookAhead: boolean
}

/** Poses as the last of a director's obstacles, to see each sweep once the real ones have answered it. */
export class SweepLog implements Obstacles {
  readonly sweeps: LoggedSweep[] = []
  #leave: (() => void) | undefined

  sweep({ from, to, radius, fraction, lookAhead }: Sweep): void {
    this.sweeps.push({
      from: from.clone(),
      end: from.clone().lerp(to, fraction),
      radius,
      hit: fraction < 1,
      lookAhead,
    })
  }

  /** Call this before each frame. */
  restart({ walls }: Director): void {
    this.sweeps.length = 0
    if (!walls || walls.prober.worlds.at(-1) === this) return
    this.stop()
    this.#leave = walls.add(this)
  }

  stop(): void {
    this.#leave?.()
    this.#leave = undefined
  }
}
