import { type Object3D, Vector3 } from 'three'

/** A sphere moving in a straight line, and the first thing that it touches. One is reused for every query. */
export class Sweep {
  readonly from = new Vector3()
  /** The same as `from`, to ask only whether the sphere overlaps anything. */
  readonly to = new Vector3()
  radius = 0.1
  /** The player's body, which never blocks. */
  ignore: Object3D | null = null
  /** True for a guess at the future, which need not be exact. */
  lookAhead = false
  /** How far it gets, from 0 to 1. It starts at 1, and is 0 for a sphere that overlaps something at `from`. */
  fraction = 1
  /** At the hit, the unit vector away from the surface. Only sliding needs it. */
  readonly normal = new Vector3()
}

/** A world that stops cameras. */
export interface Obstacles {
  /** If the sphere touches something before `sweep.fraction`, lowers that and sets `sweep.normal`. */
  sweep(sweep: Sweep): void
}
