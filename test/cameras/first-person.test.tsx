import { FirstPersonCamera, OrbitCamera, PlayerTracker } from 'r3f-game-cameras'
import { firstPersonRig } from 'r3f-game-cameras/core'
import { createRef } from 'react'
import { type Mesh, MeshBasicMaterial } from 'three'
import { expect, test } from 'vitest'
import { PER_PIXEL } from '../support/dom'
import { film } from '../support/film'
import { degrees, expectNear, facing, pitchOf, yawOf } from '../support/geometry'
import { mount, player } from '../support/mount'

test("the eye is 1.6 m up by default, and an offset is in the player's frame", () => {
  expectNear(film(firstPersonRig).shot.position, [0, 1.6, 0])
  const take = film(firstPersonRig, { eye: [0, 1.7, 0.2] })
  take.player.getState().setPose([10, 0, 0], facing(degrees(90)))
  expectNear(take.step().shot.position, [10.2, 1.7, 0])
})

test('classic: yaw comes from the player, and the mouse only pitches', async () => {
  const canvas = await mount(<FirstPersonCamera heading="player" minYaw={0} maxYaw={0} />)
  canvas.input.click()
  canvas.input.moveMouse(80, -80)
  canvas.advance(2, { each: (time) => player().setPose([0, 0, 0], facing(degrees(45) * time)) })
  expect(yawOf(canvas.camera)).toBeCloseTo(degrees(90))
  expect(pitchOf(canvas.camera)).toBeCloseTo(0.2)
})

test("a click locks the pointer, and the cursor's jump in the first event is not a turn", async () => {
  const canvas = await mount(<FirstPersonCamera />)
  canvas.input.moveMouse(50, 0)
  canvas.input.click()
  expect(document.pointerLockElement).toBe(canvas.element)
  canvas.input.moveMouse(380, -240)
  canvas.input.moveMouse(10, 0)
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(-10 * PER_PIXEL.locked, 6)
})

test('head bob reaches its amplitude at a run, and stops at rest and in the air', () => {
  const take = film(firstPersonRig, { headBob: { amplitude: 0.05 } })
  let z = 0
  const highestBob = (speed: number) => {
    const heights: number[] = []
    take.run(4, () => {
      take.moveTo(0, 0, (z += speed / 60))
      heights.push(Math.abs(take.shot.position.y - 1.6))
    })
    return Math.max(...heights.slice(150))
  }
  expect(highestBob(5)).toBeCloseTo(0.05, 3)
  expect(highestBob(0)).toBe(0)
  take.player.getState().setGrounded(false)
  expect(highestBob(5)).toBe(0)
})

test('hides the body but not what it holds, touches no material, and shows it again', async () => {
  const material = new MeshBasicMaterial()
  const untouched = material.toJSON()
  const [body, gun] = [createRef<Mesh>(), createRef<Mesh>()]
  const scene = (inside: boolean) => (
    <PlayerTracker>
      <mesh ref={body} material={material} />
      <OrbitCamera />
      <FirstPersonCamera active={inside} priority={1}>
        <mesh ref={gun} material={material} />
      </FirstPersonCamera>
    </PlayerTracker>
  )
  const canvas = await mount(scene(true))
  const isDrawn = ({ current }: typeof body) => current!.visible && current!.layers.test(canvas.camera.layers)
  expect([isDrawn(body), isDrawn(gun)]).toEqual([false, true])
  expect(material.toJSON()).toEqual(untouched)
  await canvas.render(scene(false))
  canvas.advance(0.4)
  expect(isDrawn(body)).toBe(true)
})
