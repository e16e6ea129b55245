import { type BufferGeometry, type Mesh, type Object3D, type Sphere, Vector3 } from 'three'
import { readVertices } from './shape.js'

/** A sheared matrix stretches a diagonal by up to this many times its longest axis. */
const MOST_SHEAR = Math.sqrt(3)

const origin = /* @__PURE__ */ new Vector3()

/** How far a geometry reaches from its own origin. Its `boundingSphere` may be missing or out of date. */
function radiusOf(geometry: BufferGeometry): number {
  if (!geometry.hasAttribute('position')) return 0
  const vertices = readVertices(geometry)
  let most = 0
  for (let i = 0; i < vertices.length; i += 3) {
    const x = vertices[i]
    const y = vertices[i + 1]
    const z = vertices[i + 2]
    const distanceSq = x * x + y * y + z * z
    if (distanceSq > most) most = distanceSq
  }
  return Math.sqrt(most)
}

/** Whether an object is a mesh whose geometry alone says how far it reaches. */
export function canWait(object: Object3D): object is Mesh {
  const { isMesh, geometry, morphTargetInfluences } = object as Mesh
  const instanced = 'isInstancedMesh' in object || 'isBatchedMesh' in object
  return isMesh && !instanced && !morphTargetInfluences && geometry.hasAttribute('position')
}

/** New meshes, known only by how far they reach. Placing ten thousand at once would hold up the page. */
export class WaitingRoom {
  readonly #meshes: Mesh[] = []
  readonly #radii = new Map<BufferGeometry, number>()
  readonly #place: (mesh: Mesh) => void

  constructor(place: (mesh: Mesh) => void) {
    this.#place = place
  }

  get empty(): boolean {
    return this.#meshes.length === 0
  }

  add(mesh: Mesh): void {
    this.#meshes.push(mesh)
  }

  /** Places those that may reach into the sphere. */
  admitWithin({ center, radius }: Sphere): void {
    for (const mesh of this.#meshes.splice(0)) {
      const { geometry, matrixWorld } = mesh
      let size = this.#radii.get(geometry)
      if (size === undefined) this.#radii.set(geometry, (size = radiusOf(geometry)))
      const reach = MOST_SHEAR * size * matrixWorld.getMaxScaleOnAxis()
      if (origin.setFromMatrixPosition(matrixWorld).distanceTo(center) < reach + radius) this.#place(mesh)
      else this.#meshes.push(mesh)
    }
  }

  *admitAll(): Generator<void> {
    while (!this.empty) yield this.#place(this.#meshes.pop() as Mesh)
    this.#radii.clear()
  }
}
