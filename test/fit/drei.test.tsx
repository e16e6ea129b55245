import { Billboard } from '@react-three/drei/core/Billboard.js'
import { Html } from '@react-three/drei/web/Html.js'
import { KeyboardControls, useKeyboardControls } from '@react-three/drei/web/KeyboardControls.js'
import { AfterCamera, FlyCamera, OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import { createRef } from 'react'
import { type Group, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { flush, mount, probe } from '../support/mount'

test('an Html label holds its place on every frame of a blend to an orthographic camera, and back', async () => {
  const anchor = new Vector3(1, 2, 0)
  const scene = (flat: boolean) => (
    <>
      <AfterCamera>
        <Html wrapperClass="label" position={anchor} />
      </AfterCamera>
      <OrbitCamera yaw={2.5} blend={0.2} />
      <Ortho2DCamera active={flat} priority={1} blend={0.2} />
    </>
  )
  const canvas = await mount(scene(false))
  for (const flat of [true, false]) {
    await canvas.render(scene(flat))
    for (let frame = 0; frame < 20; frame++) {
      canvas.step()
      const { transform } = document.querySelector<HTMLElement>('.label')!.style
      const { x, y } = anchor.clone().project(canvas.camera)
      const [left, top] = transform.replace('translate3d(', '').split(',').map(parseFloat)
      expect([left, top]).toEqual([expect.closeTo(400 * (1 + x), 2), expect.closeTo(300 * (1 - y), 2)])
      await flush()
    }
    expect('isOrthographicCamera' in canvas.camera).toBe(flat)
  }
})

test("a Billboard in AfterCamera faces this frame's camera", async () => {
  const face = createRef<Group>()
  const canvas = await mount(
    <>
      <AfterCamera>
        <Billboard>
          <group ref={face} />
        </Billboard>
      </AfterCamera>
      <OrbitCamera />
    </>,
  )
  canvas.input.drag(100, 30)
  canvas.step()
  expect(face.current!.getWorldQuaternion(new Quaternion()).angleTo(canvas.camera.quaternion)).toBeCloseTo(
    0,
    5,
  )
})

test('KeyboardControls and a camera that is bound to the same key both hear it', async () => {
  const keys = probe(function useKeys() {
    return useKeyboardControls<'forward'>()
  })
  const canvas = await mount(
    <KeyboardControls map={[{ name: 'forward', keys: ['KeyW'] }]}>
      <keys.Probe />
      <FlyCamera />
    </KeyboardControls>,
  )
  const [, getKeys] = keys.current
  const start = canvas.camera.position.clone()
  canvas.input.keyDown('KeyW')
  canvas.advance(1)
  expect(getKeys().forward).toBe(true)
  expect(canvas.camera.position.distanceTo(start)).toBeGreaterThan(1)
  canvas.input.keyUp('KeyW')
  expect(getKeys().forward).toBe(false)
})
