import { type BufferGeometry, type Mesh, type Sphere, Vector3 } from 'three'
import { readVertices } from './shape.js'
import type { TrackedObject } from './tracked-object.js'

const origin = /* @__PURE__ */ new Vector3()

function extentOf(geometry: BufferGeometry): number {
  const vertices = readVertices(geometry)
  let most = 0
  for (let i = 0; i < vertices.length; i++) if (Math.abs(vertices[i]) > most) most = Math.abs(vertices[i])
  return most
}

/** New meshes, known only by how far they reach. Placing ten thousand at once would hold up the page. */
export class WaitingRoom {
  readonly #meshes: TrackedObject[] = []
  readonly #extents = new Map<BufferGeometry, number>()
  readonly #place: (mesh: TrackedObject) => void

  constructor(place: (mesh: TrackedObject) => void) {
    this.#place = place
  }

  get empty(): boolean {
    return this.#meshes.length === 0
  }

  add(tracked: TrackedObject): void {
    const { geometry, morphTargetInfluences } = tracked.object as Mesh
    if (tracked.instanced || morphTargetInfluences || !geometry.attributes.position) this.#place(tracked)
    else this.#meshes.push(tracked)
  }

  /** Places those that may reach into the sphere. */
  admitWithin({ center, radius }: Sphere): void {
    for (const tracked of this.#meshes) {
      const { geometry, matrixWorld } = tracked.object as Mesh
      if (tracked.placements.length > 0 || !geometry.attributes.position) continue
      const extent = this.#extents.get(geometry) ?? extentOf(geometry)
      this.#extents.set(geometry, extent)
      const reach = 3 * extent * matrixWorld.getMaxScaleOnAxis()
      if (origin.setFromMatrixPosition(matrixWorld).distanceTo(center) < reach + radius) this.#place(tracked)
    }
  }

  *admitAll(): Generator<void> {
    while (!this.empty) yield this.#place(this.#meshes.pop() as TrackedObject)
    this.#extents.clear()
  }
}
