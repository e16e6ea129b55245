import {
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Object3D,
  SkinnedMesh,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { MeshBVH } from 'three-mesh-bvh'

export function meshesIn(level: Object3D): Mesh[] {
  const meshes: Mesh[] = []
  level.traverse((object) => {
    if (object instanceof Mesh && !(object instanceof SkinnedMesh)) meshes.push(object)
  })
  return meshes
}

function worldMatrices(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld]
  return Array.from({ length: mesh.count }, (_, instance) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * instance).premultiply(mesh.matrixWorld),
  )
}

/** Plain floats, because quantised positions could not hold world coordinates. */
function bake({ attributes: { position }, index }: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const baked = new Float32Array(3 * position.count)
  const point = new Vector3()
  for (let i = 0; i < position.count; i++)
    point
      .fromBufferAttribute(position, i)
      .applyMatrix4(matrix)
      .toArray(baked, 3 * i)
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(baked, 3))
    .setIndex(index ?? Array.from({ length: position.count }, (_, i) => i))
}

/** Every triangle of a level in one BVH, in world space. It shares no code with the library, so it can judge it. */
export function mergeLevel(level: Object3D): MeshBVH {
  const parts = meshesIn(level).flatMap((mesh) =>
    worldMatrices(mesh).map((matrix) => bake(mesh.geometry, matrix)),
  )
  if (parts.length === 0) throw new Error('The level has no static meshes.')
  return new MeshBVH(mergeGeometries(parts))
}
