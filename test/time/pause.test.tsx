import { CameraDirector, type CameraDirectorProps, FlyCamera, OrbitCamera } from 'r3f-game-cameras'
import { expect, test } from 'vitest'
import { expectSameView, yawOf } from '../support/geometry'
import { mount, player } from '../support/mount'

test('pausing freezes the camera, drops input and releases the pointer', async () => {
  const scene = (paused: boolean) => (
    <CameraDirector paused={paused}>
      <OrbitCamera input={{ pointerLock: true }} />
    </CameraDirector>
  )
  const canvas = await mount(scene(false))
  canvas.input.click()
  expect(document.pointerLockElement).toBe(canvas.element)
  player().setPose([1, 0, 0])
  canvas.step()
  await canvas.render(scene(true))
  const frozen = canvas.camera.clone()
  canvas.input.click()
  canvas.input.drag(100, 0)
  canvas.advance(1)
  expect(document.pointerLockElement).toBeNull()
  expectSameView(canvas.camera, frozen)
  await canvas.render(scene(false))
  canvas.advance(2)
  expect(yawOf(canvas.camera)).toBeCloseTo(0)
  expect(canvas.camera.position.x).toBeCloseTo(1)
})

test.each([0, 0.5, 2])('a timeScale of %s scales movement, but not look', async (timeScale) => {
  const canvas = await mount(
    <CameraDirector timeScale={timeScale}>
      <FlyCamera position={[0, 0, 0]} speed={4} smoothTime={0} />
    </CameraDirector>,
  )
  canvas.input.keyDown('Space')
  canvas.input.drag(100, 0)
  canvas.input.gamepad({ right: [1, 0] })
  canvas.advance(0.5)
  expect(canvas.camera.position.y).toBeCloseTo(2 * timeScale)
  expect(yawOf(canvas.camera)).toBeCloseTo(-0.5 - 1.5)
})

test.each([8, 60, 240])('a 1 s blend takes 1 s at %i fps', async (fps) => {
  const events: string[] = []
  const props: CameraDirectorProps = {
    onBlendStart: () => events.push('start'),
    onBlendEnd: () => events.push('end'),
  }
  const scene = (active: boolean) => (
    <CameraDirector {...props}>
      <OrbitCamera />
      <OrbitCamera active={active} blend={1} target={[10, 0, 0]} />
    </CameraDirector>
  )
  const canvas = await mount(scene(false))
  await canvas.render(scene(true))
  canvas.advance(0.5, { fps })
  expect(canvas.camera.position.x).toBeCloseTo(5)
  canvas.advance(0.5 - 1 / fps, { fps })
  expect(events).toEqual(['start'])
  canvas.step(1 / fps)
  expect(events).toEqual(['start', 'end'])
  expect(canvas.camera.position.x).toBeCloseTo(10)
})
