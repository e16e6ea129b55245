import fc from 'fast-check'
import { worldToScreen } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { wrapAngle } from '../../src/core/angles'
import { cameras, camerasWith, placeFor } from '../support/cameras'
import { film, Film } from '../support/film'
import { expectNear, expectSameView, facing, forwardOf, yawOf } from '../support/geometry'
import { forAll, pointWithin, within } from '../support/property'

describe.each(cameras)('$name', ({ rig, traits }) => {
  test('is at rest from its first frame, with no props', () => {
    const take = film(rig)
    const first = take.shot.snapshot()
    expect(first.isFinite()).toBe(true)
    expectSameView(take.run(1).shot, first)
    expect(take.director.context.settled).toBe(true)
  })

  test('ends a run within 2 mm at 30 and 240 Hz', () => {
    forAll(
      fc.tuple(within(-3, 3), within(-3, 0)),
      ([x, z]) => {
        const [slow, fast] = [30, 240].map((fps) => {
          const take = film(rig)
          const play = (time: number) => {
            take.moveTo(x * time, 0, z * time)
            take.intent.move.z = 1
            take.intent.dolly = 0.2
          }
          return take.run(1, play, fps).shot
        })
        expectSameView(slow, fast, 0.002)
      },
      15,
    )
  })

  test('gives the same shot however a second is cut into frames', () => {
    const steady = film(rig)
    steady.run(1, (time) => steady.moveTo(-2 * time, 0, 0), 240)
    forAll(fc.array(within(1, 4), { minLength: 40, maxLength: 90, size: 'max' }), (weights) => {
      const take = film(rig)
      const total = weights.reduce((a, b) => a + b)
      let time = 0
      for (const weight of weights) {
        take.moveTo(-2 * (time += weight / total), 0, 0)
        take.step(weight / total)
      }
      expectSameView(take.shot, steady.shot, 0.002)
    })
  })

  test('is at rest in the frame after a teleport', () => {
    forAll(
      pointWithin(1000),
      (place) => {
        const take = film(rig)
        take.run(0.3, (time) => take.moveTo(10 * time, 0, 0))
        take.intent.move.set(0, 0, 0)
        take.player.getState().teleport(place, facing(1))
        const landed = take.step().shot.snapshot()
        expectNear(take.player.getState().velocity, [0, 0, 0])
        expectSameView(take.run(0.5).shot, landed)
      },
      15,
    )
  })

  test('drops its smoothing on snap()', () => {
    const take = film(rig)
    take.moveTo(-3, 1, 0)
    take.step().camera.snap()
    const snapped = take.step().shot.snapshot()
    expectSameView(take.run(1).shot, snapped)
  })

  test('counts a frame up to 0.25 s and no further', () => {
    const [long, longest] = [30, 0.25].map((dt) => {
      const take = film(rig)
      take.moveTo(-1, 0, 0)
      take.intent.move.z = 1
      return take.step(dt).shot
    })
    expectSameView(long, longest)
  })

  test.each([0, 0.125, 0.2, 30])('does not overshoot with frames of %s s', (dt) => {
    const take = film(rig)
    const start = take.shot.snapshot()
    take.moveTo(...placeFor(traits, 4))
    const path = Array.from({ length: 20 }, () => take.step(dt).shot.snapshot())
    const end = take.run(4).shot
    // The short way round: a camera that faces -Z has a yaw of either sign.
    const turnTo = (shot: typeof start) => Math.abs(wrapAngle(yawOf(shot) - yawOf(start)))
    for (const shot of path) {
      expect(shot.position.distanceTo(start.position)).toBeLessThan(
        end.position.distanceTo(start.position) + 1e-6,
      )
      expect(turnTo(shot)).toBeLessThan(turnTo(end) + 1e-6)
    }
  })

  test('takes a new value for any number or vector without a jump', () => {
    const options = film(rig).camera.options as Record<string, number | undefined>
    const allowed = (key: string) => {
      const [min, max] = ['min', 'max'].map((end) => options[key.replace(/^(min|max)/, end)])
      if (key.startsWith('min')) return Math.min(0.4, max ?? 0.4)
      return key.startsWith('max') ? Math.max(0.4, min ?? 0.4) : 0.4
    }
    for (const [key, value] of Object.entries<unknown>(options)) {
      if (typeof value !== 'number' && !(value instanceof Vector3)) continue
      const take = film(rig)
      const before = take.shot.snapshot()
      take.set({ [key]: value instanceof Vector3 ? [1, 2, 3] : allowed(key) })
      const { position, quaternion, lens } = take.step(0.001).shot
      const moved = position.distanceTo(before.position) + quaternion.angleTo(before.quaternion)
      expect.soft(moved + Math.abs(lens.viewHeight - before.lens.viewHeight), key).toBeLessThan(0.02)
    }
  })

  test('eases to a new fov', () => {
    const take = film(rig, { fov: 40 })
    take.set({ fov: 80 })
    expect(take.step().shot.lens.fov).toBeLessThan(45)
    expect(take.run(3).shot.lens.fov).toBeCloseTo(80)
  })
})

describe.each(camerasWith('carried'))('$name, carried by its target,', ({ rig, traits }) => {
  test('keeps its gap within 0.1 mm when frames alternate between 8 and 33 ms', () => {
    const take = film(rig)
    const gaps: number[] = []
    for (let frame = 0, time = 0; frame < 300; frame++) {
      const dt = frame % 2 ? 0.008 : 0.033
      take.moveTo(10 * (time += dt), 0, 0)
      gaps.push(take.step(dt).shot.position.x - 10 * time)
    }
    expect(Math.max(...gaps.slice(200)) - Math.min(...gaps.slice(200))).toBeLessThan(1e-4)
  })

  test('is where it would have started after a teleport of 1,000 m', () => {
    const [moved, fresh] = [film(rig), new Film(rig)]
    moved.run(0.5, (time) => moved.moveTo(10 * time, 0, 0))
    for (const take of [moved, fresh]) take.player.getState().teleport([1000, 0, 0], facing(2))
    expectSameView(moved.step().shot, fresh.step().shot)
  })

  test('does not jump to a new target', () => {
    const take = film(rig, { target: [0, 0, 0] })
    const start = take.shot.snapshot()
    take.set({ target: placeFor(traits, 10) })
    expectNear(take.step().shot.position, start.position, 0.05)
    expectNear(take.run(6).shot.position, start.position.add(new Vector3(...placeFor(traits, 10))), 1e-4)
  })

  test('keeps a fast target on screen', () => {
    const take = film(rig)
    take.run(2, (time) => take.moveTo(15 * time, 0, 0))
    const ahead = take.shot.subject.clone().addScaledVector(forwardOf(take.shot), 0.01)
    expect(Math.abs(worldToScreen(take.shot, ahead).x)).toBeLessThan(1)
  })
})
