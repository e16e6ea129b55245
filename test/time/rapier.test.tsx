import { Physics, type RapierRigidBody, RigidBody } from '@react-three/rapier'
import { OrbitCamera, PlayerTracker } from 'r3f-game-cameras'
import { createRef, Suspense } from 'react'
import { type Group, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { flush, mount, player } from '../support/mount'

const SPEED = 6
const FRAME = 1 / 144

async function runningBody() {
  const [body, drawn] = [createRef<RapierRigidBody>(), createRef<Group>()]
  const canvas = await mount(
    <>
      <OrbitCamera />
      <Suspense>
        <Physics gravity={[0, 0, 0]} timeStep={1 / 60}>
          <RigidBody ref={body} type="kinematicVelocity" linearVelocity={[SPEED, 0, 0]}>
            <PlayerTracker ref={drawn} />
          </RigidBody>
        </Physics>
      </Suspense>
    </>,
  )
  await vi.waitUntil(() => body.current, { timeout: 30_000 })
  await flush()
  canvas.advance(2, { fps: 144 })
  return { canvas, body: body.current!, drawnAt: () => drawn.current!.getWorldPosition(new Vector3()) }
}

test('a body at 60 Hz is still on a 144 Hz screen, within 0.1 px', async () => {
  const { canvas, drawnAt } = await runningBody()
  const pixels = Array.from(
    { length: 144 },
    () => (canvas.step(FRAME), 400 * drawnAt().project(canvas.camera).x),
  )
  expect(drawnAt().x).toBeCloseTo(3 * SPEED, 0)
  expect(Math.max(...pixels) - Math.min(...pixels)).toBeLessThan(0.1)
})

// Twelve frames at 144 Hz are five steps at 60 Hz, so these are all the places in a step that it can happen.
test.each([...Array(12).keys()])(
  'setTranslation with teleport() is a clean cut, %i frames in',
  async (frames) => {
    const { canvas, body } = await runningBody()
    for (let frame = 0; frame < frames; frame++) canvas.step(FRAME)
    body.setTranslation({ x: 1000, y: 0, z: 0 }, true)
    player().teleport([1000, 0, 0])
    for (let frame = 0; frame < 30; frame++) {
      canvas.step(FRAME)
      expect(Math.abs(canvas.camera.position.x - 1000)).toBeLessThan(1.5)
      expect(player().velocity.length()).toBeLessThan(1.01 * SPEED)
    }
    expect(player().velocity.x).toBeCloseTo(SPEED, 1)
  },
)
