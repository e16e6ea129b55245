import type { BatchedMesh, BufferAttribute, BufferGeometry, Mesh } from 'three'
import { type Range, readVertices, Shape } from './shape.js'

/** A whole number that changes whenever a geometry's triangles do. */
export function revisionOf({ id, attributes, index, drawRange }: BufferGeometry): number {
  const position = attributes.position as (BufferAttribute & { data?: BufferAttribute }) | undefined
  if (!position) return 0
  const edits =
    (position.data ?? position).version + (index?.version ?? 0) + (position.id ?? 0) + (index?.id ?? 0)
  return (
    (Math.imul(id, 7919) +
      Math.imul(edits, 104_729) +
      Math.imul(drawRange.start, 1_299_709) +
      (drawRange.count | 0)) &
    0x3fffffff
  )
}

/** The parts of its geometry that a mesh draws, in whole triangles. */
function drawnRanges({ geometry, material }: Mesh): Range[] {
  const { drawRange, groups, index, attributes } = geometry
  const total = (index ?? attributes.position).count
  const parts = Array.isArray(material)
    ? groups.filter((group) => material[group.materialIndex ?? 0])
    : [drawRange]
  return parts.map((part) => {
    const start = Math.max(part.start, drawRange.start)
    const count = Math.max(
      Math.min(part.start + part.count, drawRange.start + drawRange.count, total) - start,
      0,
    )
    return { start, count: count - (count % 3) }
  })
}

interface Shelf {
  revision: number
  vertices: Float32Array
  shapes: Map<string, Shape>
}

/** Shares one shape among all that draw the same triangles, and lets go of it when the last one has. */
export class ShapeLibrary {
  /** Those in use that have no tree yet. */
  readonly unbuilt = new Set<Shape>()
  readonly #shelves = new Map<BufferGeometry, Shelf>()
  readonly #sources = new Map<Shape, BufferGeometry>()

  forMesh(mesh: Mesh): Shape {
    const { geometry } = mesh
    if (mesh.morphTargetInfluences?.some(Boolean))
      return new Shape(geometry, readVertices(geometry, mesh), drawnRanges(mesh))
    return this.#find(geometry, drawnRanges(mesh))
  }

  forBatch(batch: BatchedMesh, instance: number): Shape {
    const part = batch.getGeometryRangeAt(batch.getGeometryIdAt(instance))
    const { start = 0, count = 0, vertexStart = 0, vertexCount = 0 } = part ?? {}
    return this.#find(batch.geometry, [{ start, count: count - (count % 3) }], {
      start: vertexStart,
      count: vertexCount,
    })
  }

  retain(shape: Shape): void {
    if (shape.users++ === 0 && !shape.tree) this.unbuilt.add(shape)
  }

  release(shape: Shape): void {
    if (--shape.users > 0) return
    this.unbuilt.delete(shape)
    const geometry = this.#sources.get(shape)
    const shapes = geometry && this.#shelves.get(geometry)?.shapes
    this.#sources.delete(shape)
    shapes?.forEach((other, key) => other === shape && shapes.delete(key))
    if (geometry && shapes?.size === 0) this.#shelves.delete(geometry)
  }

  #find(geometry: BufferGeometry, ranges: Range[], span?: Range): Shape {
    const revision = revisionOf(geometry)
    let shelf = this.#shelves.get(geometry)
    if (shelf?.revision !== revision)
      this.#shelves.set(geometry, (shelf = { revision, vertices: readVertices(geometry), shapes: new Map() }))
    const key = ranges.map(({ start, count }) => `${start}+${count}`).join()
    let shape = shelf.shapes.get(key)
    if (!shape) {
      shelf.shapes.set(key, (shape = new Shape(geometry, shelf.vertices, ranges, span)))
      this.#sources.set(shape, geometry)
    }
    return shape
  }
}
