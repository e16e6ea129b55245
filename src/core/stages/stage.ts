import type { RigContext } from '../context.js'
import type { Director } from '../direction/director.js'
import type { Shot } from '../shot.js'

/** Work that a feature adds to a director's frame. The director knows none of them by name. */
export interface Stage {
  /** Stages run from the lowest order to the highest. */
  readonly order: number
  /** Runs before the live camera is chosen. */
  prepare?(context: RigContext): void
  /** Changes the shot after the blend. No rig sees the change. */
  apply?(shot: Shot, context: RigContext): void
  /** Changes the scene for one render, and returns whether it did. `undress` changes it back. */
  dress?(): boolean
  undress?(): void
  /** Undoes what it did to the scene, when no camera is live. */
  release?(): void
}

export type StageType<Instance extends Stage = Stage> = new (director: Director) => Instance

export const STAGE_ORDER = { select: 0, shake: 1, walls: 2, fade: 3, flatten: 4, pixels: 5 } as const
