import { type Box3, Vector3 } from 'three'
import type { Sweep } from '../core/walls/obstacles.js'
import { type BoxTree, EMPTY_TREE, ITEMS, NODE, SKIP } from './box-tree.js'

/** Added to a direction, so that zero has an inverse and makes no NaN. */
const ALMOST_STILL = 1e-30
/** Tells V8 that a node's address is a small whole number, which spares it a check on every read. */
const ADDRESS = 0x3ffffff8

/** Visits the leaves that a moving box passes through. Set the three vectors, then `start`. */
export class TreeWalk {
  readonly origin = new Vector3()
  readonly travel = new Vector3()
  readonly halfSize = new Vector3()
  /** The items of the leaf that `next` found. */
  first = 0
  end = 0
  #tree = EMPTY_TREE
  #node = 0

  start(tree: BoxTree): void {
    this.#tree = tree
    this.#node = 0
  }

  /** Lets go of the last tree. */
  forget(): void {
    this.start(EMPTY_TREE)
  }

  /** Whether the bounds of the whole travel overlap `box`. */
  nears({ min, max }: Box3): boolean {
    const { origin, travel, halfSize } = this
    const x = origin.x + travel.x / 2
    const y = origin.y + travel.y / 2
    const z = origin.z + travel.z / 2
    const reachX = halfSize.x + Math.abs(travel.x / 2)
    const reachY = halfSize.y + Math.abs(travel.y / 2)
    const reachZ = halfSize.z + Math.abs(travel.z / 2)
    return (
      min.x <= x + reachX &&
      max.x >= x - reachX &&
      min.z <= z + reachZ &&
      max.z >= z - reachZ &&
      min.y <= y + reachY &&
      max.y >= y - reachY
    )
  }

  /** Goes on to the next leaf that is reached before the sweep's `fraction` of the travel. False when there is none. */
  next({ fraction }: Sweep): boolean {
    const { boxes, words } = this.#tree
    const size = words.length & ADDRESS
    let next = this.#node & ADDRESS
    if (next >= size) return false
    const { origin, travel, halfSize } = this
    const perX = 1 / (travel.x + ALMOST_STILL)
    const perY = 1 / (travel.y + ALMOST_STILL)
    const perZ = 1 / (travel.z + ALMOST_STILL)

    // For each axis: which face of a box is met first, and where the moving box's leading and trailing faces are.
    const backX = perX < 0 ? 3 : 0
    const backY = perY < 0 ? 3 : 0
    const backZ = perZ < 0 ? 3 : 0
    const reachX = backX ? -halfSize.x : halfSize.x
    const reachY = backY ? -halfSize.y : halfSize.y
    const reachZ = backZ ? -halfSize.z : halfSize.z
    const leadX = origin.x + reachX
    const leadY = origin.y + reachY
    const leadZ = origin.z + reachZ
    const trailX = origin.x - reachX
    const trailY = origin.y - reachY
    const trailZ = origin.z - reachZ

    while (next < size) {
      const node = next
      next = words[node | SKIP] & ADDRESS
      const enterX = (boxes[node + backX] - leadX) * perX
      if (enterX > fraction) continue
      const leaveX = (boxes[node + (3 - backX)] - trailX) * perX
      if (leaveX < 0) continue
      const enterZ = (boxes[node + (2 + backZ)] - leadZ) * perZ
      if (enterZ > fraction || enterZ > leaveX) continue
      const leaveZ = (boxes[node + (5 - backZ)] - trailZ) * perZ
      if (leaveZ < 0 || leaveZ < enterX) continue
      const enterY = (boxes[node + (1 + backY)] - leadY) * perY
      if (enterY > fraction || enterY > leaveX || enterY > leaveZ) continue
      const leaveY = (boxes[node + (4 - backY)] - trailY) * perY
      if (leaveY < 0 || leaveY < enterX || leaveY < enterZ) continue

      next = (node + NODE) & ADDRESS
      const items = words[node | ITEMS]
      if (items === 0) continue
      this.first = items >> 3
      this.end = this.first + (items & 7)
      this.#node = next
      return true
    }
    this.#node = next
    return false
  }
}
