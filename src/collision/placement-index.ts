import type { Sweep } from '../core/walls/obstacles.js'
import { BATCH, buildTree, EMPTY_TREE, type Job } from './box-tree.js'
import type { Placement } from './placement.js'
import { TreeWalk } from './tree-walk.js'

/** A placement that has not moved for this many frames may go into the tree. */
const RESTED = 120
/** So few are as quick to go through as a tree. */
const FEW = 8
/** Covers the rounding of a box to single precision. */
const PADDING = 1e-6

/** Finds the placements along a path. Those at rest are in a tree; new and moving ones are in a list beside it. */
export class PlacementIndex {
  /** Set its vectors before `start`. */
  readonly walk = new TreeWalk()
  frame = 0
  #tree = EMPTY_TREE
  #settled: Placement[] = []
  #loose: Placement[] = []
  #removed = 0
  #added = false
  #cursor = 0

  /** Notes that a placement is new, or has moved. */
  loosen(placement: Placement): void {
    this.#added ||= placement.slot === 'none'
    placement.movedAt = placement.slot === 'none' ? -RESTED : this.frame
    if (placement.slot !== 'loose') this.#loose.push(placement)
    placement.slot = 'loose'
  }

  remove(placement: Placement): void {
    placement.drop()
    this.#removed++
  }

  /** Whether the tree is worth building again. It looks only after a change, and now and then. */
  get untidy(): boolean {
    if (this.#removed > 0) return true
    if (this.#loose.length <= FEW || !(this.#added || this.frame % RESTED === 0)) return false
    this.#added = false
    let rested = 0
    for (let i = 0; i < this.#loose.length; i++) if (this.frame - this.#loose[i].movedAt >= RESTED) rested++
    return rested > FEW
  }

  start(): void {
    this.walk.start(this.#tree)
    this.#cursor = 0
  }

  /** The next placement whose box may be reached before `sweep.fraction`. */
  next(sweep: Sweep): Placement | null {
    const { walk } = this
    while (walk.next(sweep)) {
      const placement = this.#settled[walk.first]
      if (placement.slot === 'tree') return placement
    }
    while (this.#cursor < this.#loose.length) {
      const placement = this.#loose[this.#cursor++]
      if (placement.slot === 'loose' && walk.nears(placement.bounds)) return placement
    }
    return null
  }

  /** The old tree stays in use until the new one is whole. What moves meanwhile stays loose. */
  *rebuild(): Job {
    const restedBy = this.frame - RESTED
    const isResting = (placement: Placement): boolean =>
      placement.slot !== 'none' && placement.movedAt <= restedBy
    this.#removed = 0
    const members = [...this.#settled.filter(({ slot }) => slot === 'tree'), ...this.#loose.filter(isResting)]
    const boxes = new Float32Array(6 * members.length)
    for (let i = 0; i < members.length; i++) {
      const { min, max } = members[i].bounds
      const padding = members[i].bounds.isEmpty()
        ? 0
        : PADDING * (min.manhattanLength() + max.manhattanLength())
      boxes.set(
        [
          min.x - padding,
          min.y - padding,
          min.z - padding,
          max.x + padding,
          max.y + padding,
          max.z + padding,
        ],
        6 * i,
      )
      if (i % (BATCH / 8) === 0) yield
    }
    const order = new Uint32Array(members.length)
    this.#tree = yield* buildTree(boxes, order, 1)
    this.#settled = Array.from(order, (i) => members[i])
    for (const placement of members) if (isResting(placement)) placement.slot = 'tree'
    this.#loose = this.#loose.filter(({ slot }) => slot === 'loose')
  }
}
