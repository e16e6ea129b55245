import fc from 'fast-check'
import {
  BufferGeometry,
  Mesh,
  type Object3D,
  PlaneGeometry,
  TorusKnotGeometry,
  type Triangle,
  Vector3,
} from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MeshObstacles } from '../../src/collision/mesh-obstacles'
import type { Triple } from '../support/geometry'
import { box, group, seeded } from '../support/level'
import { forAll, pointWithin, within } from '../support/property'
import { distanceTo, searchSweep, trianglesOf } from '../support/triangles'
import { built, cast, obstaclesOf } from '../support/walls'

const vector = (reach: number) => pointWithin(reach).map((point) => new Vector3(...point))
const onGrid = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -2, max: 2 }))).map((p) => new Vector3(...p))

const triangles = {
  ordinary: fc.tuple(vector(2), vector(2), vector(2)),
  thin: fc
    .tuple(vector(2), vector(2), within(-0.5, 1.5), vector(1), within(-8, -2))
    .map(([a, b, along, aside, power]) => [
      a,
      b,
      a
        .clone()
        .lerp(b, along)
        .addScaledVector(aside, 10 ** power),
    ]),
  degenerate: fc.tuple(vector(2), vector(2), fc.nat(4)).map(
    ([a, b, kind]) =>
      [
        [a, a, a],
        [a, a, b],
        [a, b, a],
        [a, b, b],
        [a, b, a.clone().lerp(b, 0.5)],
      ][kind],
  ),
  'grid-aligned': fc.tuple(onGrid, onGrid, onGrid),
  huge: fc.tuple(vector(500), vector(500), vector(1)),
}

type Path = [from: Triple, to: Triple, radius: number]
const radii = within(0.005, 1)
const paths: fc.Arbitrary<Path> = fc.oneof(
  fc.tuple(pointWithin(4), pointWithin(3), radii),
  fc.tuple(pointWithin(2), radii).map(([at, radius]): Path => [at, at, radius]),
  fc
    .tuple(fc.oneof(vector(2), onGrid), fc.nat(2), fc.constantFrom(-4, 4), radii)
    .map(([at, axis, end, radius]): Path => [
      at.clone().setComponent(axis, -end).toArray(),
      at.clone().setComponent(axis, end).toArray(),
      radius,
    ]),
)

/** A graze may go either way, so the answer must lie between those for a slightly fatter and a thinner sphere. */
function expectToMatchSearch(obstacles: MeshObstacles, faces: Triangle[], path: Path): number {
  const { from, to, radius, fraction, normal } = cast(obstacles, ...path)
  expect(fraction).toBeGreaterThanOrEqual(searchSweep(faces, from, to, radius + 1e-5) - 1e-9)
  expect(fraction).toBeLessThanOrEqual(searchSweep(faces, from, to, radius - 1e-5) + 1e-9)
  if (fraction > 0 && fraction < 1) {
    const contact = from.clone().lerp(to, fraction).addScaledVector(normal, -radius)
    expect(normal.length()).toBeCloseTo(1, 4)
    expect(Math.min(...faces.map((face) => distanceTo(face, contact)))).toBeLessThan(1e-4)
  }
  return fraction
}

/** Holds the clock, so that a frame builds every tree, or races it, so that a frame builds none. */
function setTrees(trees: 'built' | 'unbuilt'): void {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += trees === 'built' ? 0 : 100))
  onTestFinished(() => clock.mockRestore())
}

function expectAllToMatch(scenes: fc.Arbitrary<Object3D>, runs: number): void {
  const outcomes = new Set<string>()
  forAll(
    fc.tuple(scenes, fc.array(paths, { minLength: 4, maxLength: 4 })),
    ([root, some]) => {
      const obstacles = obstaclesOf(root)
      const faces = trianglesOf(root)
      for (const path of some) {
        const fraction = expectToMatchSearch(obstacles, faces, path)
        outcomes.add(fraction === 0 ? 'overlap' : fraction === 1 ? 'miss' : 'hit')
      }
    },
    runs,
  )
  expect([...outcomes].sort()).toEqual(['hit', 'miss', 'overlap'])
}

const meshOf = (corners: Vector3[][]): Mesh => new Mesh(new BufferGeometry().setFromPoints(corners.flat()))

for (const trees of ['unbuilt', 'built'] as const) {
  test.each(Object.entries(triangles))(`%s triangles match a search, with trees ${trees}`, (_, triangle) => {
    setTrees(trees)
    // A mesh that is all one point draws nothing, like an instance that is scaled to zero.
    const scenes = fc.array<Vector3[]>(triangle, { minLength: 1, maxLength: 10 })
    expectAllToMatch(
      scenes.filter((all) => all.flat().some((corner) => !corner.equals(all[0][0]))).map(meshOf),
      60,
    )
  })

  test(`turned, sheared, mirrored and flattened meshes match a search, with trees ${trees}`, () => {
    setTrees(trees)
    const factor = fc.oneof(within(-2, 2), within(-2, 2), fc.constantFrom(0, 1e-6, 1))
    const placed = fc
      .tuple(
        fc.array(triangles.ordinary, { minLength: 1, maxLength: 5 }),
        vector(2),
        pointWithin(3),
        factor,
        factor,
      )
      .map(([corners, position, turn, x, y]) => {
        const mesh = meshOf(corners)
        const parent = group(mesh)
        mesh.rotation.set(...turn)
        parent.rotation.set(turn[2], turn[0], turn[1])
        parent.position.copy(position)
        parent.scale.set(x, y, 1)
        return parent
      })
    expectAllToMatch(
      fc.array(placed, { minLength: 1, maxLength: 14, size: 'max' }).map((all) => group(...all)),
      50,
    )
  })
}

test('a deep tree among many meshes matches a search', async () => {
  const random = seeded(1)
  const crates = Array.from({ length: 40 }, () =>
    box([random(-4, 4), random(-4, 4), random(-4, 4)], [0.3, 0.3, 0.3]),
  )
  const root = group(new Mesh(new TorusKnotGeometry(1.5, 0.2, 48, 6)), ...crates)
  const obstacles = await built(obstaclesOf(root))
  const faces = trianglesOf(root)
  forAll(paths, (path) => void expectToMatchSearch(obstacles, faces, path), 40)
})

test.each([
  ['crate', () => box([0, 0, 0], [1, 1, 1])],
  ['sheet', () => new Mesh(new PlaneGeometry())],
])('a sweep that starts where the last one touched a %s goes no further', (_, make) => {
  const random = seeded(1)
  const mesh = make()
  mesh.rotation.set(0.3, 0.5, 0.1)
  const obstacles = obstaclesOf(group(mesh))
  const onward: number[] = []
  for (let i = 0; i < 5000; i++) {
    const end: Triple = [random(-1, 1), random(-1, 1), 3]
    const { from, to, fraction } = cast(obstacles, [random(-1, 1), random(-1, 1), -3], end, 0.3)
    if (fraction === 1) continue
    const contact = from.lerp(to, fraction).toArray()
    onward.push(
      cast(obstacles, contact, end, 0.3).fraction,
      cast(obstacles, contact, contact, 0.3).fraction % 1,
    )
  }
  expect(onward.length).toBeGreaterThan(1000)
  expect(Math.min(...onward)).toBeGreaterThanOrEqual(0)
  expect(Math.max(...onward)).toBeLessThan(1e-3)
})

test('a mesh may go while its tree is waiting to be built', () => {
  const crate = box([0, 0, 0], [1, 1, 1])
  setTrees('unbuilt')
  const obstacles = obstaclesOf(group(crate))
  crate.removeFromParent()
  setTrees('built')
  obstacles.update()
  expect(cast(obstacles, [0, 0, 0], [1, 2, 3], 1).fraction).toBe(1)
})

test('an empty world stops nothing', () => {
  expect(cast(new MeshObstacles(), [0, 0, 0], [1, 2, 3], 1).fraction).toBe(1)
})
