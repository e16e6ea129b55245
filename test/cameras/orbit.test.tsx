import { OrbitCamera, type TurningCameraHandle } from 'r3f-game-cameras'
import { orbitRig, worldToScreen } from 'r3f-game-cameras/core'
import { createRef } from 'react'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { film } from '../support/film'
import { degrees, expectNear, facing, pitchOf, yawOf } from '../support/geometry'
import { mount, player } from '../support/mount'

const HEAD = new Vector3(0, 1.5, 0)

test('stands at its yaw, pitch and distance, with the pivot mid-screen', () => {
  const { shot } = film(orbitRig, { yaw: degrees(90), pitch: degrees(-30), distance: 4, pivot: [0, 1, 0] })
  expectNear(shot.position, [-2 * Math.sqrt(3), 3, 0])
  expectNear(worldToScreen(shot, new Vector3(0, 1, 0)), [0, 0, 4])
})

test('the wheel, a pinch and keys change the distance, within its limits', async () => {
  const canvas = await mount(<OrbitCamera smoothTime={0} minDistance={2} maxDistance={9} />)
  const distanceAfter = (seconds: number) => (
    canvas.advance(seconds),
    canvas.camera.position.distanceTo(HEAD)
  )
  canvas.input.wheel(1)
  expect(distanceAfter(0.1)).toBeCloseTo(5.75)
  canvas.input.pinch(2)
  expect(distanceAfter(0.1)).toBeCloseTo(2.875)
  canvas.input.wheel(-50)
  expect(distanceAfter(0.1)).toBeCloseTo(2)
  canvas.input.keyDown('Minus')
  expect(distanceAfter(0.2)).toBeCloseTo(3)
  expect(distanceAfter(3)).toBeCloseTo(9)
})

test('the shoulder is to the right, and glides to the other side', () => {
  const take = film(orbitRig, { pitch: 0, shoulder: 0.75 })
  expectNear(take.shot.position, [-0.75, 1.5, -5])
  take.set({ pitch: 0, shoulder: -0.75 })
  expect(take.step().shot.position.x).toBeLessThan(-0.65)
  expectNear(take.run(2).shot.position, [0.75, 1.5, -5])
})

test('trails by speed times smoothTime, with its own for height', () => {
  const take = film(orbitRig, { pitch: 0, distance: 20, smoothTime: 0.1, verticalSmoothTime: 0.4 })
  take.run(5, (time) => take.moveTo(time, time, 0))
  expectNear(take.shot.position, [5 - 0.1, 6.5 - 0.4, -20], 1e-3)
})

test('autoRotate circles a point, and waits while the player looks', () => {
  const take = film(orbitRig, { target: [1, 2, 3], autoRotate: { speed: 0.5, delay: 1 } })
  const start = take.camera.yaw
  expect(take.run(2).camera.yaw - start).toBeCloseTo(1)
  expectNear(worldToScreen(take.shot, new Vector3(1, 2, 3)), [0, 0, 5])
  take.camera.look(0, 0)
  expect(take.run(0.9).camera.yaw).toBe(0)
  expect(take.run(1).camera.yaw).toBeGreaterThan(0.2)
})

describe('recenter', () => {
  const props = { yaw: 1, recenter: { distance: 5, delay: 1 } }

  test.each([30, 240])(
    'leaves 1/e of the turn after its distance, at %i fps, and none is made at rest',
    (fps) => {
      const take = film(orbitRig, props)
      expect(take.run(2).camera.yaw).toBe(1)
      expect(take.run(1, (time) => take.moveTo(0, 0, 5 * time), fps).camera.yaw).toBeCloseTo(1 / Math.E, 6)
    },
  )

  test('never fights input', () => {
    const take = film(orbitRig, props)
    take.run(2, (time) => {
      take.moveTo(0, 0, 5 * time)
      if (time < 1.01) take.intent.look.x = -0.005
    })
    expect(take.camera.yaw).toBeCloseTo(1.3, 4)
  })
})

test("classic: ±45° from the player's facing, Up and Down at 5 units/s, and yaw drifts back", async () => {
  const ref = createRef<TurningCameraHandle>()
  const limit = degrees(45)
  const canvas = await mount(
    <OrbitCamera
      {...{ ref, minYaw: -limit, maxYaw: limit, minPitch: -limit, maxPitch: limit }}
      heading="player"
      recenter
      input={{ keys: { zoomIn: ['ArrowUp'], zoomOut: ['ArrowDown'] } }}
    />,
  )
  player().setPose([0, 0, 0], facing(degrees(90)))
  canvas.input.drag(-900, 900)
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(degrees(135))
  expect(pitchOf(canvas.camera)).toBeCloseTo(-limit)
  expectNear(canvas.camera.position, [-2.5, 1.5 + 5 * Math.SQRT1_2, 2.5])

  for (const [code, seconds, distance] of [
    ['ArrowDown', 1, 10],
    ['ArrowUp', 0.4, 8],
  ] as const) {
    canvas.input.keyDown(code)
    canvas.advance(seconds)
    canvas.input.keyUp(code)
    canvas.advance(1)
    expect(canvas.camera.position.distanceTo(HEAD)).toBeCloseTo(distance, 4)
  }

  canvas.advance(2, { each: (time) => player().setPose([5 * time, 0, 0]) })
  expect(ref.current!.yaw).toBeCloseTo(limit / Math.E ** 2, 4)
})

test('eases to a new distance even when it is rigid', async () => {
  const canvas = await mount(<OrbitCamera smoothTime={0} pitch={0} />)
  await canvas.render(<OrbitCamera smoothTime={0} pitch={0} distance={2} />)
  canvas.step()
  expect(canvas.camera.position.z).toBeLessThan(-4.8)
  canvas.advance(2)
  expect(canvas.camera.position.z).toBeCloseTo(-2)
})
