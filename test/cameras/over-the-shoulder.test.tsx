import fc from 'fast-check'
import {
  CameraCollider,
  OrbitCamera,
  PlayerTracker,
  type TurningCameraHandle,
  useCameraShake,
  useCrosshair,
} from 'r3f-game-cameras'
import { Crosshair, orbitRig, worldToScreen } from 'r3f-game-cameras/core'
import { createRef, type ReactNode } from 'react'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { silenceReportedErrors } from '../support/errors'
import { Film } from '../support/film'
import { expectNear, forwardOf } from '../support/geometry'
import { Judge } from '../support/judges'
import { box, generateLevel, group, play } from '../support/level'
import { mount, probe } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { forAll } from '../support/property'
import { filmIn } from '../support/walls'
import { aspects, expectNoJump, rateGap, record, seeds, shaped, SHAPES } from './action'

const HIP = { shoulder: 0.6, distance: 3, fov: 60, sensitivity: 1, pitch: 0 }
const SIGHTS = { ...HIP, distance: 1.2, fov: 35, sensitivity: 0.5 }

const range = (more?: ReactNode) => (
  <CameraCollider>
    <primitive object={box([0, 0, 20.5], [40, 40, 1])} />
    {more}
  </CameraCollider>
)

describe('aiming down sights', () => {
  test.each(SHAPES)('moves in smoothly and keeps the point aimed at, at an aspect of %f', (aspect) => {
    const take = (fps: number) => {
      const aim = shaped(new Film(orbitRig as never, HIP), aspect)
      return record(aim, 2, (time) => aim.set(time > 0.5 ? SIGHTS : HIP), fps)
    }
    const shots = take(60)
    for (const shot of shots) expectNear(worldToScreen(shot, new Vector3(-0.6, 1.5, 20)).setZ(0), [0, 0, 0])
    expectNear(shots.at(-1)!.position, [-0.6, 1.5, -1.2], 1e-3)
    expect(shots.at(-1)!.lens.fov).toBeCloseTo(35)
    expectNoJump(take)
    expect(rateGap(take)).toBeLessThan(1e-3)
  })

  test('slows the look by `sensitivity`, keeps the angles and comes to rest', async () => {
    const ref = createRef<TurningCameraHandle>()
    const canvas = await resting(<OrbitCamera ref={ref} {...HIP} />)
    canvas.input.drag(100, 0)
    expectToRest(canvas)
    const { yaw } = ref.current!
    expect(Math.abs(yaw)).toBeGreaterThan(0.05)
    await canvas.render(<OrbitCamera ref={ref} {...SIGHTS} />)
    canvas.input.drag(100, 0)
    expectToRest(canvas)
    expect(ref.current!.yaw).toBeCloseTo(1.5 * yaw)
  })

  test('never cuts a wall, and the crosshair is on the first surface that a shot would meet', () => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const level = generateLevel(seed)
        const judge = new Judge(level.root)
        const take = shaped(filmIn(level.root, orbitRig, HIP), aspect)
        const crosshair = new Crosshair(take.director)
        const watch = (time: number) => {
          expect(judge.faults(take.shot)).toEqual([])
          const { ray, point, hit } = crosshair.update()
          expect(hit).toBe(true)
          expectNear(worldToScreen(take.shot, point).setZ(0), [0, 0, 0], 1e-5)
          expect(judge.hides(ray.origin, point)).toBe(false)
          expect(judge.hides(take.shot.subject, ray.origin)).toBe(false)
          take.set(time % 2 > 1 ? SIGHTS : HIP)
        }
        play(take, level, seed, watch, 20)
      },
      12,
    )
  })
})

describe('useCrosshair', () => {
  test('gives the point on a collider, and a shake does not move it', async () => {
    const hooks = probe(() => ({ aim: useCrosshair(), shake: useCameraShake() }))
    const canvas = await mount(
      <>
        <OrbitCamera {...HIP} />
        {range()}
        <hooks.Probe />
      </>,
    )
    hooks.current.shake(1)
    let shaken = 0
    canvas.advance(0.5, {
      each() {
        shaken = Math.max(shaken, forwardOf(canvas.camera).angleTo(new Vector3(0, 0, 1)))
        expectNear(hooks.current.aim().point, [-0.6, 1.5, 20], 0.002)
      },
    })
    expect(shaken).toBeGreaterThan(0.005)
    expect(hooks.current.aim().hit).toBe(true)
    expect(hooks.renders).toBe(1)
  })

  test("passes the player's body, and whatever is behind the player", async () => {
    const aim = probe(useCrosshair)
    await mount(
      <>
        <OrbitCamera {...HIP} collide={false} />
        {range(
          <>
            <PlayerTracker>
              <primitive object={box([-0.6, 1.5, 1], [0.2, 0.2, 1])} />
            </PlayerTracker>
            <primitive object={group(box([-0.6, 1.5, -1], [0.3, 0.3, 0.3]))} />
          </>,
        )}
        <aim.Probe />
      </>,
    )
    expectNear(aim.current().ray.origin, [-0.6, 1.5, 0])
    expectNear(aim.current().point, [-0.6, 1.5, 20], 0.002)
  })

  test.each([
    ['no collider', null],
    ['none in range', range()],
  ])('ends at its range with %s', async (_, level) => {
    const aim = probe(() => useCrosshair({ range: 10 }))
    await mount(
      <>
        <OrbitCamera {...HIP} />
        {level}
        <aim.Probe />
      </>,
    )
    expect(aim.current().hit).toBe(false)
    expectNear(aim.current().point, [-0.6, 1.5, 10])
  })

  test("follows the game's own camera while none is live", async () => {
    const aim = probe(() => useCrosshair({ range: 10 }))
    const { camera } = await mount(<aim.Probe />)
    camera.position.set(1, 2, 3)
    camera.lookAt(5, 2, 3)
    expectNear(aim.current().point, [11, 2, 3])
  })

  test('names a bad range', async () => {
    silenceReportedErrors()
    const aim = probe(() => useCrosshair({ range: -1 }))
    await expect(mount(<aim.Probe />)).rejects.toThrow(/useCrosshair: range is -1/)
  })
})
