import { CameraCollider, type Obstacles, OrbitCamera, PlayerTracker, useObstacles } from 'r3f-game-cameras'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import { type ReactNode, StrictMode } from 'react'
import type { Object3D } from 'three'
import { expect, test, vi } from 'vitest'
import { group, wallAt } from '../support/level'
import { mount, player } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { obstaclesOf } from '../support/walls'

const Wall = ({ z = -2 }: { z?: number }) => (
  <mesh position-z={z}>
    <planeGeometry args={[20, 20]} />
  </mesh>
)

const scene = (level: ReactNode) => (
  <StrictMode>
    <OrbitCamera pitch={0} />
    {level}
  </StrictMode>
)
const solid = (children: ReactNode) => scene(<CameraCollider>{children}</CameraCollider>)

function expectStoppedBy({ camera }: HeadlessCanvas, z: number): void {
  expect(camera.position.z).toBeGreaterThan(z)
  expect(camera.position.z).toBeLessThan(z + 0.5)
}

function expectFree(canvas: HeadlessCanvas): void {
  canvas.advance(5, { fps: 20 })
  expect(canvas.camera.position.z).toBeCloseTo(-5, 2)
}

test('it stops the camera from the first frame, until it unmounts', async () => {
  const canvas = await mount(solid(<Wall />))
  expectStoppedBy(canvas, -2)
  await canvas.render(scene(null))
  expectFree(canvas)
})

test('meshes load late, move and unmount', async () => {
  const canvas = await mount(solid(null))
  for (const z of [-3, -2]) {
    await canvas.render(solid(<Wall z={z} />))
    canvas.step()
    expectStoppedBy(canvas, z)
  }
  await canvas.render(solid(null))
  expectFree(canvas)
})

test.each([
  [
    'the body',
    <PlayerTracker>
      <Wall />
    </PlayerTracker>,
  ],
  [
    'an ignoring collider',
    <CameraCollider ignore>
      <Wall />
    </CameraCollider>,
  ],
  [
    'a fading collider',
    <CameraCollider fade>
      <Wall />
    </CameraCollider>,
  ],
  [
    'a marked group',
    <group userData={{ cameraCollider: 'ignore' }}>
      <Wall />
    </group>,
  ],
  [
    "a camera's children",
    <OrbitCamera pitch={0} priority={1}>
      <Wall z={-1} />
    </OrbitCamera>,
  ],
  ['a sprite', <sprite position={[0, 1.5, -2]} />],
])('%s within it never blocks', async (_, child) => {
  expectFree(await mount(solid(child)))
})

test('a body with userData of its own never blocks', async () => {
  expectFree(
    await mount(
      solid(
        <PlayerTracker userData={{ team: 1 }}>
          <Wall />
        </PlayerTracker>,
      ),
    ),
  )
})

test('the nearest collider decides, as its props change', async () => {
  const nested = (outer: boolean, inner: boolean) =>
    scene(
      <CameraCollider ignore={outer}>
        <Wall z={-4} />
        <CameraCollider ignore={inner}>
          <Wall />
        </CameraCollider>
      </CameraCollider>,
    )
  const canvas = await mount(nested(true, false))
  expectStoppedBy(canvas, -2)
  for (const [outer, inner, z] of [
    [false, true, -4],
    [false, false, -2],
  ] as const) {
    await canvas.render(nested(outer, inner))
    canvas.advance(4)
    expectStoppedBy(canvas, z)
  }
  await canvas.render(nested(true, true))
  expectFree(canvas)
})

test('no listener is left on the level after unmount', async () => {
  const level = group(group(wallAt(-2)))
  const listeners = (): unknown[] => {
    const found: unknown[] = []
    level.traverse((object: Object3D & { _listeners?: object }) =>
      found.push(...Object.values(object._listeners ?? {}).flat()),
    )
    return found
  }
  const canvas = await mount(solid(<primitive object={level} />))
  expectStoppedBy(canvas, -2)
  await canvas.unmount()
  await vi.waitFor(() => expect(listeners()).toEqual([]))
})

test("useObstacles adds a game's own world while it is mounted", async () => {
  function World({ obstacles }: { obstacles: Obstacles }): null {
    useObstacles(obstacles)
    return null
  }
  const canvas = await mount(scene(<World obstacles={obstaclesOf(wallAt(-2))} />))
  expectStoppedBy(canvas, -2)
  await canvas.render(scene(null))
  expectFree(canvas)
})

test('an on-demand canvas comes to rest against a wall, and wakes when it goes', async () => {
  const canvas = await resting(solid(<Wall />))
  player().setPose([0, 0, -1])
  expectToRest(canvas)
  expectStoppedBy(canvas, -2)
  await canvas.render(solid(null))
  expectToRest(canvas)
  expect(canvas.camera.position.z).toBeCloseTo(-6, 2)
})
