import { PerspectiveCamera as GameCamera } from '@react-three/drei/core/PerspectiveCamera.js'
import { FirstPersonCamera, OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import { createRef } from 'react'
import type { PerspectiveCamera } from 'three'
import { expect, test } from 'vitest'
import { expectNear, expectSameView } from '../support/geometry'
import { mount, player } from '../support/mount'

test.each(['before', 'after'])(
  "the game's own makeDefault camera is driven when mounted %s ours",
  async (order) => {
    const own = createRef<PerspectiveCamera>()
    const both = [
      <GameCamera key="own" ref={own} makeDefault />,
      <OrbitCamera key="ours" pitch={0} blend={0} />,
    ]
    const canvas = await mount([both[order === 'before' ? 0 : 1]])
    await canvas.render(both)
    canvas.step()
    expect(canvas.camera).toBe(own.current)
    expectNear(canvas.camera.position, [0, 1.5, -5])
  },
)

test('state.camera is the same object through 100 switches', async () => {
  const canvas = await mount(<OrbitCamera />)
  const { camera } = canvas
  for (let round = 0; round < 100; round++) {
    await canvas.render(round % 2 ? <OrbitCamera /> : <FirstPersonCamera />)
    canvas.step()
    expect(canvas.camera).toBe(camera)
  }
})

test("an orthographic camera also picks, and the game's camera comes back when it is gone", async () => {
  const canvas = await mount(null)
  const original = canvas.camera as PerspectiveCamera
  await canvas.render(<Ortho2DCamera />)
  canvas.step()
  expect(canvas.camera).not.toBe(original)
  expect(canvas.state.raycaster.camera).toBe(canvas.camera)
  canvas.resize(500, 500)
  await canvas.render(null)
  expect(canvas.camera).toBe(original)
  expect(canvas.state.raycaster.camera).toBe(original)
  expect(original.aspect).toBe(1)
})

test('with none active nothing is written, and a blend starts from where the game left the camera', async () => {
  const canvas = await mount(<OrbitCamera pitch={0} />)
  await canvas.render(<OrbitCamera pitch={0} active={false} />)
  canvas.camera.position.set(20, 10, 0)
  canvas.camera.lookAt(0, 0, 0)
  const byHand = canvas.camera.clone()
  canvas.advance(1)
  expectSameView(canvas.camera, byHand)
  await canvas.render(<OrbitCamera pitch={0} />)
  canvas.step(1 / 240)
  expectSameView(canvas.camera, byHand, 0.01)
  canvas.advance(1)
  expectNear(canvas.camera.position, [0, 1.5, -5])
})

test('nothing is written during a WebXR presentation, and pose and lens are back one frame after', async () => {
  const canvas = await mount(<OrbitCamera smoothTime={0} />)
  const { camera } = canvas
  const before = camera.clone()
  canvas.state.gl.xr.isPresenting = true
  camera.position.set(1, 2, 3)
  camera.projectionMatrix.makePerspective(-1, 2, 1, -1, 1, 9)
  canvas.advance(0.5)
  expectNear(camera.position, [1, 2, 3])
  canvas.state.gl.xr.isPresenting = false
  canvas.step()
  expectSameView(camera, before)
  expect(camera.projectionMatrix).toEqual(before.projectionMatrix)
})

test('ground covered during a WebXR presentation is neither flown over nor taken for speed', async () => {
  const canvas = await mount(<OrbitCamera />)
  canvas.state.gl.xr.isPresenting = true
  canvas.advance(1, { each: (time) => player().setPose([30 * time, 0, 0]) })
  canvas.state.gl.xr.isPresenting = false
  canvas.step()
  expect(canvas.camera.position.x).toBeCloseTo(30)
  expect(player().velocity.length()).toBeLessThan(31)
})
