import { type Box3, Vector3 } from 'three'
import { type BoxTree, DEEPEST, EMPTY_TREE, LEAF, LINK, NODE, TAG } from './box-tree.js'

/** Added to a direction, so that zero has an inverse and makes no NaN. */
const ALMOST_STILL = 1e-30

/** Visits the leaves that a moving box passes through, nearest first. Set the three vectors, then `start`. */
export class TreeWalk {
  readonly origin = new Vector3()
  readonly travel = new Vector3()
  readonly halfSize = new Vector3()
  /** The items of the leaf that `next` found. */
  first = 0
  end = 0
  #boxes = EMPTY_TREE.boxes
  #words = EMPTY_TREE.words
  readonly #stack = new Int32Array(DEEPEST + 1)
  #depth = 0

  start({ boxes, words }: BoxTree): void {
    this.#boxes = boxes
    this.#words = words
    this.#stack[0] = 0
    this.#depth = boxes.length > 0 ? 1 : 0
  }

  /** Lets go of the last tree. */
  forget(): void {
    this.start(EMPTY_TREE)
  }

  /** Whether the moving box passes through `box` before `limit.fraction` of its travel. */
  touches({ min, max }: Box3, limit: { fraction: number }): boolean {
    const { origin, travel, halfSize } = this
    let enter = 0
    let leave = limit.fraction
    let inverse = 1 / (travel.x + ALMOST_STILL)
    let a = (min.x - halfSize.x - origin.x) * inverse
    let b = (max.x + halfSize.x - origin.x) * inverse
    enter = Math.max(enter, Math.min(a, b))
    leave = Math.min(leave, Math.max(a, b))
    inverse = 1 / (travel.z + ALMOST_STILL)
    a = (min.z - halfSize.z - origin.z) * inverse
    b = (max.z + halfSize.z - origin.z) * inverse
    enter = Math.max(enter, Math.min(a, b))
    leave = Math.min(leave, Math.max(a, b))
    inverse = 1 / (travel.y + ALMOST_STILL)
    a = (min.y - halfSize.y - origin.y) * inverse
    b = (max.y + halfSize.y - origin.y) * inverse
    return Math.max(enter, Math.min(a, b)) <= Math.min(leave, Math.max(a, b))
  }

  /** Goes on to the next leaf that is reached before `limit.fraction` of the travel. False when there is none. */
  next(limit: { fraction: number }): boolean {
    let depth = this.#depth
    if (depth === 0) return false
    const boxes = this.#boxes
    const words = this.#words
    const stack = this.#stack
    const { origin, travel, halfSize } = this
    const { fraction } = limit
    const perX = 1 / (travel.x + ALMOST_STILL)
    const perY = 1 / (travel.y + ALMOST_STILL)
    const perZ = 1 / (travel.z + ALMOST_STILL)

    // For each axis: which face of a box is met first, and where the moving box's leading and trailing faces are.
    const backX = perX < 0 ? 3 : 0
    const backY = perY < 0 ? 3 : 0
    const backZ = perZ < 0 ? 3 : 0
    const backwards = (backX & 1) | (backY & 2) | ((backZ & 1) << 2)
    const reachX = backX ? -halfSize.x : halfSize.x
    const reachY = backY ? -halfSize.y : halfSize.y
    const reachZ = backZ ? -halfSize.z : halfSize.z
    const leadX = origin.x + reachX
    const leadY = origin.y + reachY
    const leadZ = origin.z + reachZ
    const trailX = origin.x - reachX
    const trailY = origin.y - reachY
    const trailZ = origin.z - reachZ

    while (depth > 0) {
      for (let node = stack[--depth]; ;) {
        const enterX = (boxes[node + backX] - leadX) * perX
        if (enterX > fraction) break
        const leaveX = (boxes[node + 3 - backX] - trailX) * perX
        if (leaveX < 0) break
        const enterZ = (boxes[node + 2 + backZ] - leadZ) * perZ
        if (enterZ > fraction || enterZ > leaveX) break
        const leaveZ = (boxes[node + 5 - backZ] - trailZ) * perZ
        if (leaveZ < 0 || leaveZ < enterX) break
        const enterY = (boxes[node + 1 + backY] - leadY) * perY
        if (enterY > fraction || enterY > leaveX || enterY > leaveZ) break
        const leaveY = (boxes[node + 4 - backY] - trailY) * perY
        if (leaveY < 0 || leaveY < enterX || leaveY < enterZ) break

        const link = words[node + LINK] | 0
        const tag = words[node + TAG] | 0
        if (tag >= LEAF) {
          this.first = link
          this.end = link + tag / LEAF
          this.#depth = depth
          return true
        }
        const secondIsNearer = (backwards >> tag) & 1
        stack[depth++] = secondIsNearer ? node + NODE : link
        node = secondIsNearer ? link : node + NODE
      }
    }
    this.#depth = 0
    return false
  }
}
