import { BoxGeometry, Mesh, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { box, group } from '../support/level'
import { built, obstaclesOf, surfaceAt } from '../support/walls'

describe.each([
  // Among many meshes, a change is found through the matrices that the last render left.
  { crates: 0, lateBy: 0 },
  { crates: 2000, lateBy: 1 },
])('among $crates other meshes', ({ crates, lateBy }) => {
  async function setUp() {
    const door = new Mesh(new BoxGeometry(2, 2, 2))
    const lift = group(door)
    const others = Array.from({ length: crates }, (_, i) =>
      box([5 + 2 * (i % 50), 0, 2 * Math.floor(i / 50)], [1, 1, 1]),
    )
    const root = group(...others, group(lift))
    const ship = group(root)
    const scene = group(ship)
    const obstacles = await built(obstaclesOf(root))
    function after(frames: number): number | null {
      let surface: number | null = null
      for (let i = 0; i < frames; i++) {
        obstacles.update()
        surface = surfaceAt(obstacles)
        scene.updateMatrixWorld()
      }
      return surface
    }
    expect(after(3)).toBe(1)
    return { door, lift, root, ship, after }
  }

  test.each(['door', 'lift', 'ship'] as const)(
    'a moving %s is followed, and then with no lag',
    async (name) => {
      const { [name]: mover, after } = await setUp()
      mover.position.z = 1
      expect(after(1 + lateBy)).toBe(2)
      for (const z of [2, 3, -4]) {
        mover.position.z = z
        expect(after(1)).toBe(z + 1)
      }
    },
  )

  test('a door that swings open clears the way', async () => {
    const { door, lift, after } = await setUp()
    lift.position.x = 3
    door.position.x = -3
    expect(after(2)).toBe(1)
    lift.rotation.y = Math.PI / 2
    expect(after(1 + lateBy)).toBeNull()
  })

  test('a turned mesh that only stretches is followed', async () => {
    const { door, after } = await setUp()
    door.geometry = new BoxGeometry(2, 2, 2).translate(0, 0, 3)
    door.matrixAutoUpdate = false
    door.matrix.set(0, 0, 1, -9, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1)
    expect(after(2)).toBeNull()
    door.matrix.scale(new Vector3(1, 1, 3))
    expect(after(1 + lateBy)).toBe(1)
  })

  test('a mesh that arrives from far away is found within two seconds', async () => {
    const { root, after } = await setUp()
    const platform = box([0, 300, 4], [2, 2, 2])
    root.add(group(platform))
    expect(after(2)).toBe(1)
    platform.position.y = 0
    expect(after(crates ? 120 : 1)).toBe(5)
  })

  test('meshes come, go and change parents', async () => {
    const { door, lift, root, ship, after } = await setUp()
    const late = box([0, 0, 0], [1, 1, 1])
    lift.add(late)
    late.position.z = 4
    expect(after(1)).toBe(4.5)
    ship.add(late)
    expect(after(1)).toBe(1)
    root.add(door)
    lift.removeFromParent()
    expect(after(1)).toBe(1)
    door.removeFromParent()
    expect(after(1)).toBeNull()
  })

  test('a geometry is swapped, then edited', async () => {
    const { door, after } = await setUp()
    door.geometry = new BoxGeometry(2, 2, 4)
    expect(after(1 + lateBy)).toBe(2)
    door.geometry.translate(0, 0, 1)
    expect(after(1)).toBe(3)
    door.geometry.setDrawRange(30, 6)
    expect(after(1)).toBe(-1)
  })

  test('a position attribute is replaced', async () => {
    const { door, after } = await setUp()
    door.geometry.setAttribute('position', new BoxGeometry(2, 2, 4).attributes.position)
    expect(after(2)).toBe(2)
  })

  test('a matrix that is set by hand is followed', async () => {
    const { door, after } = await setUp()
    door.matrixAutoUpdate = false
    door.matrix.makeTranslation(0, 0, 3)
    expect(after(1 + lateBy)).toBe(4)
  })

  test('a mark is added, then taken off', async () => {
    const { door, after } = await setUp()
    door.userData.cameraCollider = 'ignore'
    expect(after(8)).toBeNull()
    delete door.userData.cameraCollider
    expect(after(8)).toBe(1)
  })
})

test('a level of thousands of meshes stops a sweep at once, and follows changes made while it is taken in', async () => {
  const walls = Array.from({ length: 3000 }, (_, i) =>
    box([10 * (i % 60), 10 * Math.floor(i / 60), 0], [2, 2, 2]),
  )
  const obstacles = obstaclesOf(group(...walls))
  expect(surfaceAt(obstacles, 0, 300)).toBe(1)
  walls[2000].removeFromParent()
  walls[2001].position.z = 2
  walls[2002].userData.cameraCollider = 'ignore'
  walls[2003].add(box([0, 0, 2], [1, 1, 1]))
  await built(obstacles)
  obstacles.update()
  const surfaces = walls.slice(2000, 2005).map(({ position }) => surfaceAt(obstacles, position.x, position.y))
  expect(surfaces).toEqual([null, 3, null, 5, 1])
})

test('a wall that is given another matrix object is seen there at once', () => {
  const wall = box([0, 0, 0], [2, 2, 2])
  wall.updateMatrix()
  wall.matrixAutoUpdate = false
  const obstacles = obstaclesOf(group(wall))
  wall.matrix = wall.matrix.clone().setPosition(0, 0, 2)
  obstacles.update()
  expect(surfaceAt(obstacles)).toBe(3)
})
