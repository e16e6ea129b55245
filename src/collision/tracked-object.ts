import {
  type BatchedMesh,
  type BufferGeometry,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
  type Texture,
} from 'three'
import { fingerprint } from './fingerprint.js'
import { Placement } from './placement.js'
import type { PlacementIndex } from './placement-index.js'
import type { Shape } from './shape.js'
import { revisionOf, type ShapeLibrary } from './shape-library.js'

/** What `userData.cameraCollider` may hold. A number is the opacity to fade to. It passes down to descendants. */
export type ColliderMark = 'block' | 'fade' | 'ignore' | number

/** three has no public way to list a batch's instances, or to see that one has moved. */
export type Batch = BatchedMesh & {
  _instanceInfo: { active: boolean; geometryIndex: number }[]
  _matricesTexture: Texture
  _colorsTexture: Texture | null
}
type AnyMesh = Mesh &
  Partial<
    Pick<InstancedMesh, 'isInstancedMesh'> &
      Pick<Batch, 'isBatchedMesh'> & { isSkinnedMesh: true; isLineSegments2: true }
  >

export const markOf = (object: Object3D): ColliderMark | undefined =>
  object.userData.cameraCollider as ColliderMark | undefined

/** A batch counts no change of an instance's geometry, so this many are looked at in each frame. */
const BATCH_SHARE = 8

const matrix = /* @__PURE__ */ new Matrix4()

/**
 * An object in or above a collider, with fingerprints that tell cheaply whether it has changed.
 */
export class TrackedObject {
  readonly object: Object3D
  readonly parent: TrackedObject | null
  readonly depth: number
  /** Its own mark or the one passed down. Undefined above a collider. */
  readonly role: ColliderMark | undefined
  readonly mark: ColliderMark | undefined
  readonly mesh: AnyMesh | null
  readonly placements: (Placement | undefined)[] = []
  /** The last frames in which it changed, and in which it was listed as near a camera. */
  changedAt = -1
  listedAt = -1
  hot = false
  dropped = false
  /** The fingerprint of the world matrix that it was last placed by. */
  placedBy = NaN
  /** Objects come in many shapes, which makes each of their properties slow to read. */
  readonly #transform: Pick<Object3D, 'position' | 'quaternion' | 'scale'>
  /** Whether the game writes one of its matrices by hand. */
  #manual = false
  #pose = NaN
  #geometry: BufferGeometry | undefined
  #content = NaN
  #instances = NaN
  #geometryIds: number[] | undefined
  #cursor = 0

  constructor(object: Object3D, parent: TrackedObject | null, role: ColliderMark | undefined) {
    const mesh = object as AnyMesh
    this.object = object
    this.#transform = { position: object.position, quaternion: object.quaternion, scale: object.scale }
    this.parent = parent
    this.depth = parent ? parent.depth + 1 : 0
    this.role = role
    this.mark = markOf(object)
    this.mesh =
      role !== undefined && role !== 'ignore' && mesh.isMesh && !mesh.isSkinnedMesh && !mesh.isLineSegments2
        ? mesh
        : null
    this.moved()
    this.edited()
  }

  get fades(): boolean {
    return this.role !== 'block'
  }

  get instanced(): boolean {
    return Boolean(this.mesh?.isInstancedMesh ?? this.mesh?.isBatchedMesh)
  }

  /** Whether it has been given another geometry since `edited` was last called. */
  get swapped(): boolean {
    return this.mesh?.geometry !== this.#geometry
  }

  /** Whether its own transform has changed since the last call. */
  moved(): boolean {
    this.#manual = !(this.object.matrixAutoUpdate && this.object.matrixWorldAutoUpdate)
    return this.movedAsUsual()
  }

  /** The same, but quicker, trusting that the game places it in the way that it last did. */
  movedAsUsual(): boolean {
    const { object } = this
    if (this.#manual)
      fingerprint.ofMatrix((object.matrixWorldAutoUpdate ? object.matrix : object.matrixWorld).elements)
    else fingerprint.ofParts(this.#transform)
    if (fingerprint.value === this.#pose) return false
    this.#pose = fingerprint.value
    return true
  }

  /** Whether its triangles have changed since the last call. */
  edited(): boolean {
    if (!this.mesh) return false
    const { geometry, morphTargetInfluences: influences } = this.mesh
    this.#geometry = geometry
    let content = revisionOf(geometry)
    if (influences) for (let i = 0; i < influences.length; i++) content += influences[i] * Math.sqrt(i + 11.5)
    if (content === this.#content) return false
    this.#content = content
    return true
  }

  /** Whether its instances have changed since the last call. */
  rearranged(): boolean {
    let instances = 0
    if (this.mesh?.isInstancedMesh) {
      const { instanceMatrix, count } = this.mesh as InstancedMesh
      instances = instanceMatrix.version + count * Math.PI + instanceMatrix.id * Math.E
    } else if (this.mesh?.isBatchedMesh) {
      const batch = this.mesh as Batch
      instances = batch._matricesTexture.version + batch.instanceCount * Math.PI
      if (this.#reassigned(batch)) this.#instances = NaN
    }
    if (instances === this.#instances) return false
    this.#instances = instances
    return true
  }

  #reassigned({ _instanceInfo: instances }: Batch): boolean {
    const ids = (this.#geometryIds ??= [])
    for (let left = Math.min(BATCH_SHARE, instances.length); left > 0; left--) {
      if (++this.#cursor >= instances.length) this.#cursor = 0
      if (instances[this.#cursor].geometryIndex !== ids[this.#cursor]) return true
    }
    return false
  }

  /** Brings the placements up to date with the mesh, whose `matrixWorld` must be. */
  place(index: PlacementIndex, shapes: ShapeLibrary, reshaped: boolean): void {
    const { mesh, placements } = this
    if (!mesh) return
    fingerprint.ofMatrix(mesh.matrixWorld.elements)
    this.placedBy = fingerprint.value
    const batch = mesh.isBatchedMesh ? (mesh as Batch) : null
    const drawn = this.dropped || !mesh.geometry.attributes.position ? 0 : countInstances(mesh)
    const shared =
      drawn > 0 && !batch ? (!reshaped && placements[0]?.shape) || shapes.forMesh(mesh) : undefined

    for (let i = 0; i < drawn || i < placements.length; i++) {
      let shape: Shape | undefined
      if (i < drawn) shape = batch?._instanceInfo[i].active ? shapes.forBatch(batch, i) : shared
      if (batch && i < drawn) (this.#geometryIds ??= [])[i] = batch._instanceInfo[i].geometryIndex
      let placement = placements[i]
      if (placement?.shape !== shape) {
        if (shape) shapes.retain(shape)
        if (placement) {
          index.remove(placement)
          shapes.release(placement.shape)
        }
        placements[i] = placement = shape && new Placement(this, i, shape)
      }
      if (!placement) continue
      if (this.instanced) {
        // In three 0.180 this returns nothing.
        ;(mesh as InstancedMesh).getMatrixAt(i, matrix)
        matrix.premultiply(mesh.matrixWorld)
      } else matrix.copy(mesh.matrixWorld)
      if (placement.slot !== 'none' && matrix.equals(placement.matrix)) continue
      placement.moveTo(matrix)
      index.loosen(placement)
    }
    placements.length = drawn
  }
}

function countInstances(mesh: AnyMesh): number {
  if (mesh.isBatchedMesh) return (mesh as Batch)._instanceInfo.length
  return mesh.isInstancedMesh ? Math.min(mesh.count, (mesh as InstancedMesh).instanceMatrix.count) : 1
}
