import fc from 'fast-check'
import { ChaseCamera } from 'r3f-game-cameras'
import { chaseRig, type Shot } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import type { AnyProps } from '../support/cameras'
import { film, Film } from '../support/film'
import { degrees, expectSameView, facing, forwardOf, yawOf } from '../support/geometry'
import { Judge } from '../support/judges'
import { generateLevel, play } from '../support/level'
import { player } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { forAll, within } from '../support/property'
import { filmIn } from '../support/walls'
import { aspects, expectNoJump, motionOf, rateGap, reach, record, seeds, shaped, wander } from './action'

/** Where a vehicle is, and the yaw that it faces. */
type Drive = (time: number) => [place: Vector3, yaw: number]

const at = (x = 0, y = 0, z = 0) => new Vector3(x, y, z)
const widestSwing = (shots: Shot[]) => Math.max(...shots.map((shot) => Math.abs(yawOf(shot))))

function shoot(
  drive: Drive,
  { seconds = 4, fps = 60, aspect = 16 / 9, props = {} as AnyProps } = {},
): Shot[] {
  const take = shaped(new Film(chaseRig as never, props), aspect)
  const move = (time: number) => take.player.getState().setPose(drive(time)[0], facing(drive(time)[1]))
  return record(take, seconds, move, fps)
}

const bend =
  (speed: number, rate: number, drift = 0): Drive =>
  (time) => [
    at(1 - Math.cos(rate * time), 0, Math.sin(rate * time)).multiplyScalar(speed / rate),
    rate * time + drift * Math.min(time, 1),
  ]

/** It brakes to a stop at 1 s, turning round as it does, and drives back the way that it came. */
const handbrakeTurn: Drive = (time) => [at(0, 0, 10 * time - 5 * time ** 2), Math.PI * Math.min(time, 1)]

describe('its heading', () => {
  test('follows the travel and not the nose, `smoothTime` behind', () => {
    forAll(fc.tuple(within(5, 40), within(0.2, 1.5), within(-1, 1)), ([speed, rate, drift]) => {
      const shot = shoot(bend(speed, rate, drift), { seconds: 2 }).at(-1)!
      expect(yawOf(shot)).toBeCloseTo(rate * (2 - 0.25), 1)
    })
  })

  test('holds below minSpeed, and hardly feels a nudge', () => {
    expect(widestSwing(shoot((time) => [at(0.9 * time), time]))).toBeCloseTo(0)
    expect(widestSwing(shoot((time) => [at(2 * Math.min(time, 0.1)), 0]))).toBeLessThan(degrees(15))
  })

  test('holds while braking into reverse', () => {
    expect(widestSwing(shoot((time) => [at(0, 0, 10 * time - 5 * time ** 2), 0]))).toBeCloseTo(0)
  })

  test('stays behind a vehicle that steers in reverse', () => {
    const shots = shoot(bend(-5, 1), { seconds: 3 })
    expect(yawOf(shots.at(-1)!)).toBeCloseTo(2.75, 1)
  })

  test('holds through a spin, whether that slides on or bounces back', () => {
    forAll(fc.tuple(within(2, 15), fc.constantFrom(-1, 1), fc.boolean()), ([rate, way, bounces]) => {
      const spin: Drive = (time) => [
        at(0, 0, bounces && time > 1 ? 20 - 5 * time : 15 * time),
        way * rate * Math.max(time - 0.5, 0),
      ]
      expect(widestSwing(shoot(spin))).toBeLessThan(1e-6)
    })
  })

  test('comes round, without a whip, once the vehicle drives at the camera', () => {
    const take = (fps: number) => shoot(handbrakeTurn, { fps })
    expect(forwardOf(take(60).at(-1)!).z).toBeLessThan(-0.97)
    expect(motionOf(take(60)).turnRate).toBeLessThan(degrees(240))
    expectNoJump(take)
  })
})

test('the distance and the field of view grow with speed, up to maxSpeed', () => {
  for (const [speed, pace] of [
    [0, 0],
    [12.5, 0.5],
    [25, 1],
    [80, 1],
  ]) {
    const { position, subject, lens } = shoot((time) => [at(0, 0, speed * time), 0]).at(-1)!
    expect(position.distanceTo(subject)).toBeCloseTo(5 + 1.5 * pace)
    expect(lens.fov).toBeCloseTo(60 + 15 * pace)
  }
})

test('lookBack shows what is behind within a third of a second, and returns', () => {
  const take = film(chaseRig)
  const ahead = take.shot.snapshot()
  take.set({ lookBack: true })
  expect(forwardOf(take.run(0.3).shot).z).toBeLessThan(-0.95)
  expect(take.shot.position.z).toBeGreaterThan(4)
  take.set({ lookBack: false })
  expectSameView(take.run(2).shot, ahead)
  expectNoJump((fps) => {
    const glance = new Film(chaseRig as never)
    return record(glance, 1, (time) => glance.set({ lookBack: time > 0.25 && time <= 0.5 }), fps)
  })
})

describe('on random roads', () => {
  const road = (seed: number): Drive => {
    const path = wander(seed, 6, 10, 2)
    const place = (time: number) => path(time).add(at(0, 0, 20 * time))
    return (time) => [place(time), 0]
  }

  test('it keeps the vehicle on screen, smoothly, and the same at 30 and 240 Hz', () => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const take = (fps: number) => shoot(road(seed), { aspect, fps, seconds: 3 })
        expect(Math.max(...take(60).map((shot) => reach(shot, shot.subject, 0.5)))).toBeLessThan(0.7)
        expect(rateGap(take)).toBeLessThan(0.01)
        expectNoJump((fps) => shoot(bend(20, 0.2 + (seed % 10) / 5), { aspect, fps, seconds: 1 }))
      },
      8,
    )
  })

  test('it keeps a falling vehicle on screen', () => {
    const shots = shoot((time) => [at(0, -5 * time ** 2, 10 * time), 0], { seconds: 6 })
    expect(Math.max(...shots.map((shot) => reach(shot, shot.subject, 0.5)))).toBeLessThan(1)
  })

  test('it never cuts a wall or loses sight of the vehicle, looking back or not', () => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const level = generateLevel(seed)
        const judge = new Judge(level.root)
        const take = shaped(filmIn(level.root, chaseRig), aspect)
        const faults: string[] = []
        const watch = (time: number) => {
          faults.push(...judge.faults(take.shot, take.player.getState().position.clone().setY(1.5)))
          take.set({ lookBack: time % 3 > 2 })
        }
        play(take, level, seed, watch, 30)
        expect(faults).toEqual([])
      },
      5,
    )
  })
})

test('comes to rest on demand when the vehicle stops', async () => {
  const canvas = await resting(<ChaseCamera />)
  player().setPose([1, 0, 1])
  expectToRest(canvas)
  expect(canvas.camera.position.distanceTo(at(1, 1.5, 1))).toBeCloseTo(5, 3)
})
