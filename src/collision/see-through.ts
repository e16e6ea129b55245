import {
  type BatchedMesh,
  BufferGeometry,
  Color,
  ConstantAlphaFactor,
  CustomBlending,
  type InstancedMesh,
  Material,
  Matrix4,
  Mesh,
  OneMinusConstantAlphaFactor,
} from 'three'
import type { Batch } from './tracked-object.js'

/** Draws something faded for the length of one render, so that the game's own code never sees the change. */
export interface SeeThrough {
  dress(fade: { value: number }): void
  undress(): void
  /** Has the next render draw it as it is then, where that is not automatic. */
  upload?(): void
}

/** Inherits from `material`, so it shows every later change to that, and is faded without touching it. */
function deriveMaterial(material: Material): Material {
  const { id, uuid } = new Material()
  const own = { uuid, transparent: true, _listeners: undefined }
  // A custom shader need not read `opacity`, but blending applies to it all the same.
  const blending = 'isShaderMaterial' in material && {
    blending: CustomBlending,
    blendSrc: ConstantAlphaFactor,
    blendDst: OneMinusConstantAlphaFactor,
  }
  return Object.assign(Object.create(material, { id: { value: id } }) as Material, own, blending)
}

function setOpacity(derived: Material, fade: { value: number }): void {
  const material = Object.getPrototypeOf(derived) as Material
  derived.opacity = material.opacity * fade.value
  derived.blendAlpha = fade.value
  if (material.alphaTest > 0) derived.alphaTest = material.alphaTest * Math.max(fade.value, 0.01)
}

class FadedMesh implements SeeThrough {
  readonly #mesh: Mesh
  #original: Mesh['material'] | undefined
  #faded: Mesh['material'] = []

  constructor(mesh: Mesh) {
    this.#mesh = mesh
  }

  dress(fade: { value: number }): void {
    const { material } = this.#mesh
    if (material !== this.#original && material !== this.#faded) {
      this.#original = material
      this.#faded = Array.isArray(material)
        ? material.map((part) => part && deriveMaterial(part))
        : deriveMaterial(material)
    }
    const faded = (this.#mesh.material = this.#faded)
    if (!Array.isArray(faded)) setOpacity(faded, fade)
    else for (let i = 0; i < faded.length; i++) if (faded[i]) setOpacity(faded[i], fade)
  }

  undress(): void {
    if (this.#original && this.#mesh.material === this.#faded) this.#mesh.material = this.#original
  }
}

// Kept for as long as the mesh is, so that its shader is compiled once.
const fadedMeshes = /* @__PURE__ */ new WeakMap<Mesh, FadedMesh>()

export function seeThroughMesh(mesh: Mesh): SeeThrough {
  const faded = fadedMeshes.get(mesh) ?? new FadedMesh(mesh)
  fadedMeshes.set(mesh, faded)
  return faded
}

const COLLAPSED = /* @__PURE__ */ new Matrix4().makeScale(0, 0, 0)

/** The part of a batch's geometry that one instance draws. It shares the batch's buffers. */
function geometryOf(batch: BatchedMesh, instance: number): BufferGeometry {
  const { start = 0, count = 0 } = batch.getGeometryRangeAt(batch.getGeometryIdAt(instance)) ?? {}
  const geometry = Object.assign(new BufferGeometry(), {
    attributes: batch.geometry.attributes,
    index: batch.geometry.index,
  })
  geometry.setDrawRange(start, count)
  return geometry
}

/** Instances share one material, so this hides the instance and draws a faded mesh in its place. */
export class FadedInstance implements SeeThrough {
  readonly #mesh: InstancedMesh | BatchedMesh
  readonly #instance: number
  readonly #standIn: Mesh
  readonly #faded: SeeThrough
  #dressed = false

  constructor(mesh: InstancedMesh | BatchedMesh, instance: number) {
    const standIn = new Mesh(
      'isBatchedMesh' in mesh ? geometryOf(mesh, instance) : mesh.geometry,
      mesh.material,
    )
    this.#mesh = mesh
    this.#instance = instance
    this.#standIn = standIn
    this.#faded = seeThroughMesh(standIn)
    const { castShadow, receiveShadow, layers, renderOrder } = mesh
    Object.assign(standIn, {
      castShadow,
      receiveShadow,
      layers,
      renderOrder,
      matrixAutoUpdate: false,
      frustumCulled: false,
    })
    this.#faded.dress({ value: 1 })
    // In three 0.180 `getColorAt` throws for a mesh with no colours, and may return nothing.
    const tint = new Color()
    const tinted = 'isBatchedMesh' in mesh ? (mesh as Batch)._colorsTexture : mesh.instanceColor
    if (tinted) (mesh as InstancedMesh).getColorAt(instance, tint)
    for (const material of [standIn.material].flat())
      if (tinted && 'color' in material) material.color = tint.clone().multiply(material.color as Color)
    this.upload()
  }

  dress(fade: { value: number }): void {
    const mesh = this.#mesh
    const standIn = this.#standIn
    // A batch throws for a deleted instance, and a paused director has not seen it go.
    if (
      'isBatchedMesh' in mesh &&
      !((mesh as Batch)._instanceInfo[this.#instance]?.active && mesh.getVisibleAt(this.#instance))
    )
      return
    mesh.getMatrixAt(this.#instance, standIn.matrix)
    standIn.matrixWorldNeedsUpdate = true
    this.#faded.dress(fade)
    // Not by `add`, whose events would tell the game, and the collider, of a child that is gone after the render.
    standIn.parent = mesh
    mesh.children.push(standIn)
    if ('isBatchedMesh' in mesh) mesh.setVisibleAt(this.#instance, false)
    else mesh.setMatrixAt(this.#instance, COLLAPSED)
    this.#dressed = true
  }

  undress(): void {
    if (!this.#dressed) return
    const mesh = this.#mesh
    this.#dressed = false
    mesh.children.pop()
    if ('isBatchedMesh' in mesh) mesh.setVisibleAt(this.#instance, true)
    else mesh.setMatrixAt(this.#instance, this.#standIn.matrix)
  }

  upload(): void {
    if ('instanceMatrix' in this.#mesh) this.#mesh.instanceMatrix.needsUpdate = true
  }
}
