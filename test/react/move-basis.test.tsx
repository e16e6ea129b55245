import { CameraZone, FixedShotCamera, OrbitCamera, Ortho2DCamera, useMoveBasis } from 'r3f-game-cameras'
import type { ReactNode } from 'react'
import { describe, expect, test } from 'vitest'
import { degrees, expectNear } from '../support/geometry'
import { mount, player, probe } from '../support/mount'

async function basisUnder(cameras: ReactNode) {
  const hook = probe(useMoveBasis)
  const canvas = await mount(
    <>
      {cameras}
      <hook.Probe />
    </>,
  )
  return { canvas, basis: hook.current }
}

test('turns a stick into a level direction of at most 1, with the heading to face it', async () => {
  const { basis } = await basisUnder(<OrbitCamera yaw={degrees(90)} pitch={-1} />)
  expectNear(basis.toWorld(0, 0.5), [0.5, 0, 0])
  expect(basis.heading).toBeCloseTo(degrees(90))
  expectNear(basis.toWorld(1, 1), [Math.SQRT1_2, 0, Math.SQRT1_2])
  expectNear(basis.toWorld(0, 0), [0, 0, 0])
  expect(basis.heading).toBeCloseTo(degrees(45))
  expect(basis.viewHeading).toBeCloseTo(degrees(90))
})

test('forward is the top of the screen when the camera looks straight down', async () => {
  const { basis } = await basisUnder(<Ortho2DCamera plane="xz" />)
  expectNear(basis.toWorld(0, 1), [0, 0, -1])
})

describe('walking through a door into a shot that faces back', () => {
  async function throughTheDoor() {
    const { canvas, basis } = await basisUnder(
      [-1, 1].map((side) => (
        <CameraZone key={side} position={[0, 0, 2 + 5 * side]}>
          <FixedShotCamera position={[0, 3, 20 * side]} lookAt={[0, 0, 0]} />
        </CameraZone>
      )),
    )
    const each = () => player().setPose(basis.toWorld(0, 1).divideScalar(15).add(player().position))
    canvas.advance(1.5, { each })
    return { canvas, basis }
  }

  test('keeps the old direction while the stick is held', async () => {
    const { canvas, basis } = await throughTheDoor()
    expect(canvas.camera.position.z).toBe(20)
    expectNear(player().position, [0, 0, 6])
    expect(basis.toWorld(0.2, 0.9).z).toBeCloseTo(0.9)
  })

  test('takes the new one once it is released', async () => {
    const { basis } = await throughTheDoor()
    basis.toWorld(0, 0)
    expectNear(basis.toWorld(0, 1), [0, 0, -1])
  })

  test('takes the new one once it is clearly turned', async () => {
    const { basis } = await throughTheDoor()
    expectNear(basis.toWorld(1, 0), [1, 0, 0])
  })
})

test("viewHeading needs no call to toWorld, and does not turn a character round before the camera's first frame", async () => {
  const basis = probe(useMoveBasis)
  const canvas = await mount(null)
  await canvas.render(
    <>
      <basis.Probe />
      <OrbitCamera />
    </>,
  )
  expect(basis.current.viewHeading).toBe(0)
  canvas.input.drag(100, 0)
  canvas.step()
  expect(basis.current.viewHeading).toBeCloseTo(-0.5)
})
