import {
  BufferGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { seededRandom } from '../harness/random'

export const USUAL_PILLARS = 1000
const PILLAR_TRIANGLES = 100
const SPACING = 4

const pillar = new CylinderGeometry(0.5, 0.5, 4, PILLAR_TRIANGLES / 4).translate(0, 2, 0)
const material = new MeshBasicMaterial()
// `clone` would first build a default cylinder, each time.
const copyPillar = () => new BufferGeometry().copy(pillar)

/** Fills a disc from the middle, as a sunflower does: a larger level is a smaller one with more round its edge. */
function placePillars(count: number): Matrix4[] {
  const random = seededRandom(1)
  return Array.from({ length: count }, (_, index) => {
    const radius = SPACING * Math.sqrt((index + 1) / Math.PI)
    const angle = index * Math.PI * (3 - Math.sqrt(5))
    return new Matrix4()
      .makeRotationY(Math.PI * random())
      .scale(new Vector3(0.6 + 2.4 * random(), 0.6 + random(), 0.6 + 0.6 * random()))
      .setPosition(radius * Math.sin(angle), 0, radius * Math.cos(angle))
  })
}

function onFloor(meshes: Mesh[]): Object3D {
  const level = new Group().add(new Mesh(new PlaneGeometry(500, 500).rotateX(-Math.PI / 2), material))
  for (const mesh of meshes) level.add(mesh)
  level.updateMatrixWorld()
  return level
}

export interface GeneratedLevel {
  name(pillars: number): string
  build(pillars: number): Object3D
}

/** The same field of pillars, stored in three ways. */
export const generatedLevels: GeneratedLevel[] = [
  {
    name: (pillars) => `${(pillars * PILLAR_TRIANGLES).toLocaleString('en')} triangles`,
    build(pillars) {
      const parts = placePillars(pillars).map((matrix) => copyPillar().applyMatrix4(matrix))
      return onFloor([new Mesh(mergeGeometries(parts), material)])
    },
  },
  {
    name: (pillars) => `${pillars.toLocaleString('en')} meshes`,
    build: (pillars) =>
      onFloor(
        placePillars(pillars).map((matrix) => {
          const mesh = new Mesh(copyPillar(), material)
          mesh.applyMatrix4(matrix)
          return mesh
        }),
      ),
  },
  {
    name: (pillars) => `${pillars.toLocaleString('en')} instances`,
    build(pillars) {
      const mesh = new InstancedMesh(copyPillar(), material, pillars)
      placePillars(pillars).forEach((matrix, index) => mesh.setMatrixAt(index, matrix))
      return onFloor([mesh])
    },
  },
]
