import * as THREE from 'three'
import {
  BatchedMesh,
  BoxGeometry,
  BufferAttribute,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from 'three'
import { describe, expect, test } from 'vitest'
import { box, group } from '../support/level'
import { built, obstaclesOf, surfaceAt } from '../support/walls'

const cube = () => new BoxGeometry(2, 2, 2)
const corners = [...cube().attributes.position.array]
const stored = (position: BufferAttribute | THREE.InterleavedBufferAttribute) =>
  new Mesh(cube().setAttribute('position', position))
const paint = new MeshBasicMaterial()
const at = (x: number, z = 0) => new Matrix4().makeTranslation(x, 0, z)

function interleaved(array: THREE.TypedArray, one: number): Mesh {
  corners.forEach((value, i) => (array[4 * Math.floor(i / 3) + 1 + (i % 3)] = value * one))
  return stored(new THREE.InterleavedBufferAttribute(new THREE.InterleavedBuffer(array, 4), 3, 1, one !== 1))
}

function halfFloat(): Mesh {
  const position = new THREE.Float16BufferAttribute(new Uint16Array(72), 3)
  for (let i = 0; i < 24; i++) position.setXYZ(i, corners[3 * i], corners[3 * i + 1], corners[3 * i + 2])
  return stored(position)
}

function morphed(relative: boolean): Mesh {
  const geometry = cube()
  geometry.morphAttributes.position = [cube().scale(3, 3, 3).attributes.position]
  geometry.morphTargetsRelative = relative
  return Object.assign(new Mesh(geometry), { morphTargetInfluences: [0.5] })
}

function ranged(start: number, count: number, geometry: THREE.BufferGeometry = cube()): Mesh {
  geometry.setDrawRange(start, count)
  return new Mesh(geometry)
}

function withoutFrontGroup(material: Mesh['material']): Mesh {
  const geometry = cube()
  geometry.groups.splice(4, 1)
  return new Mesh(geometry, material)
}

// A box's fifth face, from index 24, is its front; the sixth is its back.
test.each<[string, () => THREE.Object3D, number | null]>([
  ['indexed', () => new Mesh(cube()), 1],
  ['non-indexed', () => new Mesh(cube().toNonIndexed()), 1],
  ['interleaved', () => interleaved(new Float32Array(96), 1), 1],
  ['interleaved and quantised', () => interleaved(new Int16Array(96), 32_767), 1],
  [
    'quantised',
    () =>
      stored(
        new BufferAttribute(
          Int8Array.from(corners, (value) => 127 * value),
          3,
          true,
        ),
      ),
    1,
  ],
  ['half-float', () => halfFloat(), 1],
  ['drawn from a later start', () => ranged(30, Infinity), -1],
  ['non-indexed and drawn in part', () => ranged(30, 6, cube().toNonIndexed()), -1],
  ['drawn up to a count', () => ranged(0, 25), null],
  ['grouped, with a gap', () => withoutFrontGroup(Array.from({ length: 6 }, () => paint)), -1],
  ['grouped, under one material', () => withoutFrontGroup(paint), 1],
  ['morphed', () => morphed(false), 2],
  ['morphed by offsets', () => morphed(true), 2.5],
  ['mirrored', () => box([0, 0, 0], [2, 2, -2]), 1],
  ['stretched', () => box([0, 0, 0], [100, 0.01, 6]), 3],
  ['flattened', () => box([0, 0, 2], [2, 2, 0]), 2],
  ['scaled to nothing', () => box([0, 0, 2], [0, 0, 0]), null],
  ['back-sided', () => new Mesh(cube(), new MeshBasicMaterial({ side: THREE.BackSide })), 1],
  ['facing away', () => new Mesh(new PlaneGeometry()).rotateY(Math.PI), 0],
  ['invisible', () => Object.assign(new Mesh(cube()), { visible: false }), 1],
  ['of an invisible material', () => new Mesh(cube(), new MeshBasicMaterial({ visible: false })), 1],
  ['empty', () => new Mesh(), null],
  ['at a NaN position', () => box([NaN, 0, 0], [2, 2, 2]), null],
  ['skinned', () => new THREE.SkinnedMesh(cube()), null],
  ['a sprite', () => new THREE.Sprite(), null],
  ['lines', () => new THREE.LineSegments(cube()), null],
  ['points', () => new THREE.Points(cube()), null],
  ['marked', () => Object.assign(group(new Mesh(cube())), { userData: { cameraCollider: 'ignore' } }), null],
])('%s', async (_, make, surface) => {
  const neighbours = Array.from({ length: 12 }, (_, i) => box([20 + i, 5, 0], [1, 1, 1]))
  const obstacles = obstaclesOf(group(make(), ...neighbours))
  expect(surfaceAt(obstacles)).toBe(surface)
  expect(surfaceAt(await built(obstacles))).toBe(surface)
  expect(surfaceAt(obstacles, 25, 5)).toBe(0.5)
})

function watch(mesh: Mesh): () => (number | null)[] {
  const obstacles = obstaclesOf(group(mesh))
  return () => {
    obstacles.update()
    return [0, 5, 10].map((x) => surfaceAt(obstacles, x))
  }
}

describe('instances', () => {
  function row(): InstancedMesh {
    const mesh = new InstancedMesh(cube(), paint, 3)
    for (let i = 0; i < 3; i++) mesh.setMatrixAt(i, at(5 * i, i))
    return mesh
  }

  test('follow the count', () => {
    const mesh = row()
    const surfaces = watch(mesh)
    for (const count of [3, 1, 0, 2]) {
      mesh.count = count
      expect(surfaces()).toEqual([1, 2, 3].map((z) => (z <= count ? z : null)))
    }
  })

  test('move, vanish at zero scale, and go with their mesh', () => {
    const mesh = row()
    const surfaces = watch(mesh)
    mesh.setMatrixAt(0, new Matrix4().makeScale(0, 0, 0))
    mesh.setMatrixAt(1, at(5, -4))
    mesh.instanceMatrix.needsUpdate = true
    expect(surfaces()).toEqual([null, -3, 3])
    mesh.position.x = -5
    expect(surfaces()).toEqual([-3, 3, null])
  })
})

describe('a batch', () => {
  function setUp() {
    const batch = new BatchedMesh(4, 200, 400, paint)
    const [small, deep] = [cube(), new BoxGeometry(2, 2, 6)].map((geometry) => batch.addGeometry(geometry))
    batch.addInstance(small)
    batch.setMatrixAt(batch.addInstance(deep), at(5))
    return { batch, small, deep, surfaces: watch(batch) }
  }

  test('has instances added, moved and deleted', () => {
    const { batch, small, deep, surfaces } = setUp()
    expect(surfaces()).toEqual([1, 3, null])
    batch.setMatrixAt(batch.addInstance(small), at(10, 1))
    expect(surfaces()).toEqual([1, 3, 2])
    batch.setMatrixAt(1, at(5, -2))
    expect(surfaces()).toEqual([1, 1, 2])
    batch.deleteInstance(0)
    expect(surfaces()).toEqual([null, 1, 2])
    batch.addInstance(deep)
    expect(surfaces()).toEqual([3, 1, 2])
  })

  test('has a geometry replaced, and is repacked', () => {
    const { batch, small, deep, surfaces } = setUp()
    batch.setGeometryAt(deep, new BoxGeometry(2, 2, 8))
    expect(surfaces()).toEqual([1, 4, null])
    batch.deleteGeometry(small)
    batch.optimize()
    expect(surfaces()).toEqual([null, 4, null])
  })

  test('has an instance given another geometry', () => {
    const { batch, deep, surfaces } = setUp()
    batch.setGeometryIdAt(0, deep)
    expect(surfaces()).toEqual([3, 3, null])
  })
})

test('nothing that is given is changed', async () => {
  const mesh = new Mesh(new THREE.TorusKnotGeometry(), paint)
  const root = group(mesh)
  root.updateMatrixWorld()
  const record = () =>
    JSON.stringify([root.toJSON(), Object.keys(mesh.geometry), mesh.geometry.index?.version])
  const before = record()
  expect(surfaceAt(await built(obstaclesOf(root)), 1.5)).not.toBeNull()
  expect(record()).toBe(before)
  expect(Object.hasOwn(mesh, 'raycast')).toBe(false)
  expect('computeBoundsTree' in mesh.geometry).toBe(false)
})
