import { FixedShotCamera, OrbitCamera } from 'r3f-game-cameras'
import { fixedShotRig, worldToScreen } from 'r3f-game-cameras/core'
import { expect, test } from 'vitest'
import { type Film, film } from '../support/film'
import { degrees, expectNear, expectSameView, forwardOf, rightOf, yawOf } from '../support/geometry'
import { mount } from '../support/mount'

const position = [0, 1.5, -10] as const
const onScreen = ({ shot }: Film) => worldToScreen(shot, shot.subject)

test('classic: holds a point, wherever the player goes', () => {
  const take = film(fixedShotRig, { position: [0, 3, -4], lookAt: [0, 0, 0] })
  take.run(1, (time) => take.moveTo(20 * time, 0, 0))
  expectNear(take.shot.position, [0, 3, -4])
  expectNear(forwardOf(take.shot), [0, -0.6, 0.8])
})

test('pans after the player', () => {
  const take = film(fixedShotRig, { position, deadZone: 0 })
  take.moveTo(10, 0, 0)
  expect(yawOf(take.run(4).shot)).toBeCloseTo(degrees(45), 4)
})

test('is still inside the dead zone, and holds the subject at its edge beyond', () => {
  const take = film(fixedShotRig, { position, deadZone: 0.3 })
  const start = take.shot.snapshot()
  take.moveTo(2, 0, 0)
  expectSameView(take.run(1).shot, start)
  take.moveTo(8, 0, 0)
  expect(onScreen(take.run(4)).x).toBeCloseTo(-0.3, 4)
})

test('puts the subject at screenPosition, with no roll', () => {
  const take = film(fixedShotRig, { position: [4, 6, -7], screenPosition: [-0.33, 0.25] })
  expectNear(onScreen(take).setZ(0), [-0.33, 0.25, 0])
  expect(rightOf(take.shot).y).toBeCloseTo(0)
})

test('keepSize zooms so that the view is as high at the subject', () => {
  const take = film(fixedShotRig, { position, keepSize: { viewHeight: 4 } })
  expect(take.shot.lens.slope).toBeCloseTo(2 / 10)
  take.moveTo(0, 0, 10)
  expect(take.run(4).shot.lens.slope).toBeCloseTo(2 / 20, 4)
  take.moveTo(0, 0, 900)
  expect(take.run(4).shot.lens.fov).toBeCloseTo(5)
})

test.each([0, 0.25])(
  'makes no half turn when the target passes straight under it, at smoothTime %s',
  (smoothTime) => {
    const take = film(fixedShotRig, { position: [0, 6, 0], deadZone: 0, smoothTime })
    take.player.getState().teleport([0, 0, -6])
    take.step()
    for (let frame = 1; frame <= 240; frame++) {
      const before = take.shot.quaternion.clone()
      take.moveTo(0, 0, frame / 20 - 6)
      expect(take.step().shot.quaternion.angleTo(before)).toBeLessThan(degrees(10))
    }
    expectNear(onScreen(take.run(3)).setZ(0), [0, 0, 0], 1e-3)
  },
)

test('is entered and left by a cut', async () => {
  const scene = (active: boolean) => (
    <>
      <OrbitCamera pitch={0} />
      <FixedShotCamera active={active} position={[9, 9, 9]} />
    </>
  )
  const canvas = await mount(scene(false))
  await canvas.render(scene(true))
  canvas.step()
  expectNear(canvas.camera.position, [9, 9, 9])
  await canvas.render(scene(false))
  canvas.step()
  expectNear(canvas.camera.position, [0, 1.5, -5])
})
