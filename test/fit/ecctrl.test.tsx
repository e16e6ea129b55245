import { CuboidCollider, Physics, RigidBody } from '@react-three/rapier'
import { Ecctrl, type EcctrlHandle } from 'ecctrl'
import { OrbitCamera, PlayerTracker } from 'r3f-game-cameras'
import { createRef, Suspense } from 'react'
import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { flush, mount, player } from '../support/mount'

async function standingCharacter(yaw: number) {
  const ecctrl = createRef<EcctrlHandle>()
  const canvas = await mount(
    <>
      <OrbitCamera yaw={yaw} />
      <Suspense>
        <Physics>
          <RigidBody type="fixed">
            <CuboidCollider args={[50, 1, 50]} position={[0, -1, 0]} />
          </RigidBody>
          <Ecctrl ref={ecctrl} position={[0, 0.8, 0]}>
            <PlayerTracker position-y={-0.8} />
          </Ecctrl>
        </Physics>
      </Suspense>
    </>,
  )
  await vi.waitUntil(() => ecctrl.current, { timeout: 30_000 })
  await flush()
  canvas.advance(1)
  return { canvas, ecctrl: ecctrl.current! }
}

test('ecctrl runs the way that the camera looks, and the camera keeps up', async () => {
  const { canvas, ecctrl } = await standingCharacter(Math.PI / 2)
  expect(Math.abs(player().position.y)).toBeLessThan(0.05)
  ecctrl.setMovement({ forward: true })
  canvas.advance(3)
  expect(player().position.x).toBeGreaterThan(4)
  expect(Math.abs(player().position.z)).toBeLessThan(0.2)
  expect(player().velocity.x).toBeCloseTo(ecctrl.currLinVel.x, 1)
  expect(Math.abs(player().position.clone().project(canvas.camera).x)).toBeLessThan(0.02)
})

test("the capsule's lean does not tilt the camera", async () => {
  const { canvas, ecctrl } = await standingCharacter(0)
  const before = canvas.camera.quaternion.clone()
  let [lean, tilt] = [0, 0]
  ecctrl.setMovement({ rightward: true, run: true })
  canvas.advance(2, {
    each() {
      lean = Math.max(lean, ecctrl.bodyYAxis.angleTo(new Vector3(0, 1, 0)))
      tilt = Math.max(tilt, canvas.camera.quaternion.angleTo(before))
    },
  })
  expect(lean).toBeGreaterThan(0.05)
  expect(tilt).toBeLessThan(1e-6)
})
