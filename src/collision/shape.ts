import { Box3, type BufferGeometry, type Mesh, Vector3 } from 'three'
import { BATCH, type BoxTree, buildTree, type Job } from './box-tree.js'

/** A run of a geometry's index, or of its vertices if it has none. */
export interface Range {
  start: number
  count: number
}

const LEAF_SIZE = 4
const vertex = /* @__PURE__ */ new Vector3()

/** Three floats a vertex. The usual layout is borrowed as it is; others are decoded, as `morphed` would draw them. */
export function readVertices(geometry: BufferGeometry, morphed?: Mesh): Float32Array {
  const position = geometry.getAttribute('position')
  const plain = position.array instanceof Float32Array && position.itemSize === 3 && !('data' in position)
  if (plain && !morphed) return position.array as Float32Array
  const vertices = new Float32Array(3 * position.count)
  for (let i = 0; i < position.count; i++) {
    if (morphed) morphed.getVertexPosition(i, vertex)
    else vertex.fromBufferAttribute(position, i)
    if (position.itemSize === 2) vertex.z = 0
    vertex.toArray(vertices, 3 * i)
  }
  return vertices
}

function readIndices({ index }: BufferGeometry, ranges: readonly Range[]): Uint32Array {
  const indices = new Uint32Array(ranges.reduce((sum, { count }) => sum + count, 0))
  let at = 0
  for (const { start, count } of ranges) {
    if (index) indices.set(index.array.subarray(start, start + count), at)
    else for (let i = 0; i < count; i++) indices[at + i] = start + i
    at += count
  }
  return indices
}

/** Triangles in their geometry's own space, shared by every mesh and instance that draws them. */
export class Shape {
  readonly vertices: Float32Array
  readonly bounds = new Box3()
  /** Until it is built, a sweep goes through all the triangles. */
  tree: BoxTree | null = null
  users = 0
  readonly #geometry: BufferGeometry
  readonly #ranges: readonly Range[]
  #indices: Uint32Array | undefined

  /** `span` is the vertices that the ranges use, if that is not all of them. */
  constructor(geometry: BufferGeometry, vertices: Float32Array, ranges: readonly Range[], span?: Range) {
    this.#geometry = geometry
    this.#ranges = ranges
    this.vertices = vertices
    const start = 3 * (span?.start ?? 0)
    const end = span ? start + 3 * span.count : vertices.length
    const { min, max } = this.bounds
    for (let i = start; i < end; i += 3) {
      const x = vertices[i]
      const y = vertices[i + 1]
      const z = vertices[i + 2]
      if (x < min.x) min.x = x
      if (x > max.x) max.x = x
      if (y < min.y) min.y = y
      if (y > max.y) max.y = y
      if (z < min.z) min.z = z
      if (z > max.z) max.z = z
    }
  }

  /** Our own copy, three a triangle, in the order of the tree's leaves. */
  get indices(): Uint32Array {
    return (this.#indices ??= readIndices(this.#geometry, this.#ranges))
  }

  *build(): Job {
    const { indices } = this
    const count = indices.length / 3
    const boxes = new Float32Array(6 * count)
    for (let start = 0; start < count; start += BATCH)
      yield this.#boxTriangles(boxes, start, Math.min(start + BATCH, count))

    const order = new Uint32Array(count)
    const tree = yield* buildTree(boxes, order, LEAF_SIZE)
    const sorted = new Uint32Array(indices.length)
    for (let start = 0; start < count; start += BATCH)
      yield gather(indices, order, sorted, start, Math.min(start + BATCH, count))
    this.#indices = sorted
    this.tree = tree
  }

  #boxTriangles(boxes: Float32Array, start: number, end: number): void {
    const { vertices, indices } = this
    for (let i = start; i < end; i++) {
      for (let axis = 0; axis < 3; axis++) {
        const a = vertices[3 * indices[3 * i] + axis]
        const b = vertices[3 * indices[3 * i + 1] + axis]
        const c = vertices[3 * indices[3 * i + 2] + axis]
        boxes[6 * i + axis] = Math.min(a, b, c)
        boxes[6 * i + axis + 3] = Math.max(a, b, c)
      }
    }
  }
}

function gather(
  indices: Uint32Array,
  order: Uint32Array,
  sorted: Uint32Array,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) {
    for (let corner = 0; corner < 3; corner++) sorted[3 * i + corner] = indices[3 * order[i] + corner]
  }
}
