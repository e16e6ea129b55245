import { FlyCamera, OrbitCamera } from 'r3f-game-cameras'
import { expect, test } from 'vitest'
import { override, send } from '../support/dom'
import { expectNear, yawOf } from '../support/geometry'
import { mount } from '../support/mount'

test.each([
  ['missing', undefined],
  [
    'throwing',
    () => {
      throw new DOMException('Not allowed', 'SecurityError')
    },
  ],
])('survives getGamepads %s, then finds a pad in the second slot', async (_, getGamepads) => {
  override(navigator, 'getGamepads', getGamepads)
  const canvas = await mount(<OrbitCamera />)
  send(window, 'gamepadconnected')
  canvas.advance(0.1)
  canvas.input.gamepad({ index: 1, right: [1, 0] })
  canvas.advance(0.5)
  expect(yawOf(canvas.camera)).toBeCloseTo(-1.5)
})

test.each([
  [
    [0.1, 0.1],
    [0, 0, 0],
  ],
  [
    [0.12, 0.16],
    [-0.6 / 17, 0, 0.8 / 17],
  ],
  [
    [0, 0.575],
    [0, 0, 0.5],
  ],
  [
    [1, 1],
    [-Math.SQRT1_2, 0, Math.SQRT1_2],
  ],
] as const)('the dead zone is round and rescaled from its edge: %j moves to %j', async (left, end) => {
  const canvas = await mount(<FlyCamera position={[0, 0, 0]} speed={1} smoothTime={0} />)
  canvas.input.gamepad({ left })
  canvas.advance(1)
  expectNear(canvas.camera.position, end)
})

test('a camera that is bound to one pad ignores another, and buttons work as keys', async () => {
  const canvas = await mount(<OrbitCamera target={[0, 0, 0]} smoothTime={0} input={{ gamepad: 1 }} />)
  canvas.input.gamepad({ index: 0, right: [1, 0] })
  canvas.input.gamepad({ index: 1, buttons: [13] })
  canvas.advance(1)
  expect(yawOf(canvas.camera)).toBeCloseTo(0)
  expect(canvas.camera.position.length()).toBeCloseTo(10)
})
