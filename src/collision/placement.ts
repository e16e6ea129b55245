import { Box3, Matrix4 } from 'three'
import type { Sweep } from '../core/walls/obstacles.js'
import type { Shape } from './shape.js'
import { SweepSpace } from './sweep-space.js'
import type { TrackedObject } from './tracked-object.js'
import { TreeWalk } from './tree-walk.js'

/** A matrix that keeps less than this part of a volume has an inverse that is all rounding. */
const FLAT = 1e-10

const walk = /* @__PURE__ */ new TreeWalk()
const space = /* @__PURE__ */ new SweepSpace()
const inverse = /* @__PURE__ */ new Matrix4()

/** A shape at a place in the world: a mesh, or one instance of one. */
export class Placement {
  readonly owner: TrackedObject
  /** Which instance. 0 for a plain mesh. */
  readonly instance: number
  readonly shape: Shape
  readonly matrix = new Matrix4()
  /** Empty for one that draws nothing, such as an instance scaled to zero. */
  readonly bounds = new Box3()
  /** Where the index keeps it. */
  slot: 'none' | 'loose' | 'tree' = 'none'
  movedAt = 0
  /** The inverse matrix, and then how far one world unit can reach along each local axis. Made on first use. */
  #toLocal: number[] | undefined
  #stale = true
  /** The triangles that stopped the last exact sweep and the last guess, or -1. */
  readonly #lastHits = [-1, -1]

  constructor(owner: TrackedObject, instance: number, shape: Shape) {
    this.owner = owner
    this.instance = instance
    this.shape = shape
  }

  moveTo(matrix: Matrix4): void {
    const m = this.matrix.copy(matrix).elements
    const { min, max } = this.shape.bounds
    const { bounds } = this
    const x = (max.x - min.x) / 2
    const y = (max.y - min.y) / 2
    const z = (max.z - min.z) / 2
    bounds.min.addVectors(min, max).multiplyScalar(0.5).applyMatrix4(matrix)
    bounds.max.copy(bounds.min)
    const reachX = Math.abs(m[0]) * x + Math.abs(m[4]) * y + Math.abs(m[8]) * z
    const reachY = Math.abs(m[1]) * x + Math.abs(m[5]) * y + Math.abs(m[9]) * z
    const reachZ = Math.abs(m[2]) * x + Math.abs(m[6]) * y + Math.abs(m[10]) * z
    bounds.min.x -= reachX
    bounds.min.y -= reachY
    bounds.min.z -= reachZ
    bounds.max.x += reachX
    bounds.max.y += reachY
    bounds.max.z += reachZ
    if (!(reachX + reachY + reachZ > 0 && Number.isFinite(bounds.max.x + bounds.max.y + bounds.max.z)))
      bounds.makeEmpty()
    this.#stale = true
  }

  drop(): void {
    this.slot = 'none'
    walk.forget()
  }

  /** Finds triangles in the shape's own space, but tests them at the world's scale, where the sphere is still round. */
  sweep(sweep: Sweep): void {
    const { tree } = this.shape
    this.#aimWalk(sweep)
    if (!tree) return this.#sweepAll(sweep)
    const kind = sweep.lookAhead ? 1 : 0
    const lastHit = this.#lastHits[kind]
    space.hit = -1
    // It most likely stops this one too, and then most of the tree is out of reach.
    if (lastHit >= 0) space.enter(sweep, this.matrix).test(sweep, this.shape, lastHit, lastHit + 1)
    walk.start(tree)
    if (walk.next(sweep)) {
      if (lastHit < 0) space.enter(sweep, this.matrix)
      do space.test(sweep, this.shape, walk.first, walk.end)
      while (walk.next(sweep))
    }
    this.#lastHits[kind] = space.hit
  }

  #aimWalk({ from, to, radius }: Sweep): void {
    if (this.#stale) this.#invert()
    const m = this.#toLocal as number[]
    const { origin, travel, halfSize } = walk
    const dx = to.x - from.x
    const dy = to.y - from.y
    const dz = to.z - from.z
    origin.x = m[0] * from.x + m[4] * from.y + m[8] * from.z + m[12]
    origin.y = m[1] * from.x + m[5] * from.y + m[9] * from.z + m[13]
    origin.z = m[2] * from.x + m[6] * from.y + m[10] * from.z + m[14]
    travel.x = m[0] * dx + m[4] * dy + m[8] * dz
    travel.y = m[1] * dx + m[5] * dy + m[9] * dz
    travel.z = m[2] * dx + m[6] * dy + m[10] * dz
    halfSize.x = radius * m[16]
    halfSize.y = radius * m[17]
    halfSize.z = radius * m[18]
  }

  #invert(): void {
    const flat = Math.abs(this.matrix.determinant()) < FLAT * this.matrix.getMaxScaleOnAxis() ** 3
    const m = (flat ? inverse.makeScale(0, 0, 0) : inverse.copy(this.matrix).invert()).elements
    const toLocal = (this.#toLocal ??= [...m, 0.5, 0.5, 0.5])
    inverse.toArray(toLocal)
    for (let axis = 0; axis < 3; axis++) {
      // A mesh squashed flat has no inverse, so its walk covers everything.
      toLocal[16 + axis] = Math.sqrt(m[axis] ** 2 + m[axis + 4] ** 2 + m[axis + 8] ** 2) || Infinity
    }
    this.#stale = false
  }

  /** With no tree yet: skips the triangles that are off to one side of the sweep. */
  #sweepAll(sweep: Sweep): void {
    const { vertices, indices } = this.shape
    const { origin, travel, halfSize } = walk
    const lowX = origin.x + Math.min(travel.x, 0) - halfSize.x
    const highX = origin.x + Math.max(travel.x, 0) + halfSize.x
    const lowZ = origin.z + Math.min(travel.z, 0) - halfSize.z
    const highZ = origin.z + Math.max(travel.z, 0) + halfSize.z
    space.enter(sweep, this.matrix)
    for (let i = 0; i < indices.length; i += 3) {
      const a = 3 * indices[i]
      const b = 3 * indices[i + 1]
      const c = 3 * indices[i + 2]
      if (
        vertices[a] < lowX
          ? vertices[b] < lowX && vertices[c] < lowX
          : vertices[a] > highX && vertices[b] > highX && vertices[c] > highX
      )
        continue
      if (vertices[a + 2] < lowZ && vertices[b + 2] < lowZ && vertices[c + 2] < lowZ) continue
      if (vertices[a + 2] > highZ && vertices[b + 2] > highZ && vertices[c + 2] > highZ) continue
      space.test(sweep, this.shape, i / 3, i / 3 + 1)
    }
  }
}
