import { FlyCamera, OrbitCamera } from 'r3f-game-cameras'
import type { PerspectiveCamera } from 'three'
import { describe, expect, test } from 'vitest'
import { degrees, expectNear, expectSameView, pitchOf } from '../support/geometry'
import { mount } from '../support/mount'

describe('classic', () => {
  const fovZoom = { step: 1, minFov: 1, maxFov: 45 }
  const classic = (pitch = 0) =>
    mount(<FlyCamera position={[0, 0, 0]} speed={2.5} smoothTime={0} fov={45} {...{ fovZoom, pitch }} />)

  test.each([
    [['KeyW'], [0, 1.5, 2]],
    [['KeyS'], [0, -1.5, -2]],
    [['KeyA'], [2.5, 0, 0]],
    [['KeyD'], [-2.5, 0, 0]],
    [['Space'], [0, 2.5, 0]],
    [['KeyC'], [0, -2.5, 0]],
    [
      ['KeyW', 'ShiftLeft'],
      [0, 4.5, 6],
    ],
    [
      ['KeyW', 'KeyA'],
      [2.5 * Math.SQRT1_2, 1.5 * Math.SQRT1_2, Math.SQRT2],
    ],
  ] as const)('a second of %j goes to %j, along a view that climbs 3 in 5', async (codes, end) => {
    const canvas = await classic(Math.asin(0.6))
    for (const code of codes) canvas.input.keyDown(code)
    canvas.advance(1)
    expectNear(canvas.camera.position, end)
  })

  test('pitch stays within ±89°', async () => {
    const canvas = await classic()
    canvas.input.drag(0, -2000)
    canvas.step()
    expect(pitchOf(canvas.camera)).toBeCloseTo(degrees(89), 6)
  })

  test('a notch changes the field of view by 1°, between 1° and 45°', async () => {
    const canvas = await classic()
    for (const [notches, fov] of [
      [3, 45],
      [-1, 44],
      [-99, 1],
      [1, 2],
    ]) {
      canvas.input.wheel(notches)
      canvas.step()
      expect((canvas.camera as PerspectiveCamera).fov).toBeCloseTo(fov)
    }
  })
})

test('takes off from where the outgoing camera is', async () => {
  const canvas = await mount(<OrbitCamera yaw={1} />)
  const before = canvas.camera.clone()
  await canvas.render(<FlyCamera />)
  canvas.advance(1, { each: () => expectSameView(canvas.camera, before) })
})

test('flies to a new position', async () => {
  const canvas = await mount(<FlyCamera position={[0, 0, 0]} />)
  await canvas.render(<FlyCamera position={[10, 0, 0]} />)
  canvas.step()
  expect(canvas.camera.position.x).toBeLessThan(0.5)
  canvas.advance(2)
  expectNear(canvas.camera.position, [10, 0, 0])
})
