import { CameraDirector, fromStore, OrbitCamera, useCameraInput, usePlayerStore } from 'r3f-game-cameras'
import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { create } from 'zustand'
import { yawOf } from '../support/geometry'
import { player, probe } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'

test.each([
  ['setPose', () => player().setPose([1, 0, 0])],
  ['setState', () => usePlayerStore.setState({ position: new Vector3(1, 0, 0) })],
])('%s wakes the canvas with no jump, until the camera has settled', async (_, move) => {
  const canvas = await resting(<OrbitCamera />)
  move()
  vi.advanceTimersToNextFrame()
  expect(canvas.camera.position.x).toBeGreaterThan(0)
  expect(canvas.camera.position.x).toBeLessThan(0.2)
  expectToRest(canvas)
  expect(canvas.camera.position.x).toBeCloseTo(1, 4)
})

test("a game's own store wakes it", async () => {
  const useGame = create(() => ({ hero: new Vector3() }))
  const canvas = await resting(<OrbitCamera target={fromStore(useGame, (game) => game.hero)} />)
  useGame.setState({ hero: new Vector3(2, 0, 0) })
  expectToRest(canvas)
  expect(canvas.camera.position.x).toBeCloseTo(2)
})

test('a drag wakes it', async () => {
  const canvas = await resting(<OrbitCamera />)
  canvas.input.drag(100, 0)
  expectToRest(canvas)
  expect(yawOf(canvas.camera)).toBeCloseTo(-0.5)
})

test('a blend starts from its beginning, and takes its time', async () => {
  const scene = (active: boolean) => (
    <CameraDirector blend={1}>
      <OrbitCamera />
      <OrbitCamera active={active} target={[10, 0, 0]} />
    </CameraDirector>
  )
  const canvas = await resting(scene(false))
  await canvas.render(scene(true))
  vi.advanceTimersToNextFrame()
  expect(canvas.camera.position.x).toBeLessThan(0.02)
  vi.advanceTimersByTime(480)
  expect(canvas.camera.position.x).toBeCloseTo(5, 0)
  expectToRest(canvas)
  expect(canvas.camera.position.x).toBeCloseTo(10)
})

test('a held stick keeps it drawing', async () => {
  const feed = probe(useCameraInput)
  const canvas = await resting([<OrbitCamera key="camera" />, <feed.Probe key="feed" />])
  feed.current({ lookStick: [-1, 0] })
  vi.advanceTimersByTime(496)
  feed.current({ lookStick: [0, 0] })
  expectToRest(canvas)
  expect(yawOf(canvas.camera)).toBeCloseTo(1.5, 1)
})
