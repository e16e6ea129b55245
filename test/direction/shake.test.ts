import {
  fixedShotRig,
  orbitRig,
  ortho2DRig,
  type RigDefinition,
  type Shot,
  worldToScreen,
} from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { type AnyProps, cameras } from '../support/cameras'
import { expectSameView, forwardOf } from '../support/geometry'
import { Studio } from './studio'

function on<Options>(rig: RigDefinition<Options>, props?: AnyProps): Studio {
  const studio = new Studio()
  return studio.show(studio.add(rig, props)).step()
}

function shaken(strength: number, options: AnyProps = {}, fps = 60): Shot[] {
  const studio = on(fixedShotRig, { position: [0, 0, 10], lookAt: [0, 0, 0] })
  studio.shaker.add(strength, options)
  return studio.record(1, fps)
}

/** How far the origin is from the middle of the screen. */
const swayOf = (shot: Shot): number => worldToScreen(shot, new Vector3()).setZ(0).length()
const widest = (shots: Shot[]): number => Math.max(...shots.map(swayOf))

test.each(cameras)('$name shakes, and the same input ends in the same pose as without', ({ rig }) => {
  const [calm, rough] = [0, 1].map((strength) => {
    const studio = on(rig)
    studio.walk = (time) => [time, 0, time * time]
    studio.shaker.add(strength)
    studio.shaker.add(strength, { kick: [0, 1, 1] })
    return Array.from({ length: 60 }, () => {
      studio.director.intent.look.x = 0.01
      return { shot: studio.step().shot.snapshot(), aim: studio.director.aim.snapshot() }
    })
  })
  expect(rough[5].shot.position.distanceTo(calm[5].shot.position)).toBeGreaterThan(0.01)
  expect(rough.map(({ aim }) => aim)).toEqual(calm.map(({ aim }) => aim))
  expect(rough.at(-1)).toEqual(calm.at(-1))
})

test.each([{}, { kick: [1, 1, 0] }])('is the same at 30 and 240 fps: %o', (options) => {
  const fine = shaken(1, options, 240)
  shaken(1, options, 30).forEach((shot, frame) => expectSameView(shot, fine[8 * frame + 7], 1e-9))
})

test('starts from rest, is smooth and dies away', () => {
  const sways = shaken(1, {}, 2000).map(swayOf)
  expect(sways[0]).toBeLessThan(1e-5)
  expect(Math.max(...sways.slice(1).map((sway, i) => Math.abs(sway - sways[i])))).toBeLessThan(0.005)
  expect(Math.max(...sways.slice(1200))).toBeLessThan(Math.max(...sways) / 5)
  expect(Math.max(...sways.slice(1601))).toBeLessThan(1e-12)
})

test('a seed picks the pattern', () => {
  expect(shaken(1, { seed: 3 })).toEqual(shaken(1, { seed: 3 }))
  expect(shaken(1, { seed: 3 })[5].position.distanceTo(shaken(1, { seed: 4 })[5].position)).toBeGreaterThan(
    0.01,
  )
})

test('strength counts squared, and adds up to no more than 1', () => {
  expect(widest(shaken(0.5)) / widest(shaken(1))).toBeCloseTo(0.25, 2)
  const studio = on(fixedShotRig, { position: [0, 0, 10], lookAt: [0, 0, 0] })
  for (let i = 0; i < 100; i++) studio.shaker.add(0.5)
  const piled = widest(studio.record(1))
  expect(piled).toBeGreaterThan(widest(shaken(0.5)) * 3)
  expect(piled).toBeLessThan(0.2)
})

test('a kick goes one way, and comes back without swinging past', () => {
  const shots = shaken(1, { kick: [0, 1, 1] })
  expect(forwardOf(shots[2]).y).toBeGreaterThan(0.02)
  expect(shots[2].position.z).toBeGreaterThan(10.05)
  for (const shot of shots) {
    expect(forwardOf(shot).y).toBeGreaterThan(-1e-12)
    expect(forwardOf(shot).x).toBeCloseTo(0, 9)
  }
})

test('a source weakens with distance, to nothing at its radius', () => {
  const [near, middle, far] = [0, 10, 20].map((x) => widest(shaken(1, { source: [x, 0, 0], radius: 20 })))
  expect(near).toBeCloseTo(widest(shaken(1)), 9)
  expect(middle / near).toBeCloseTo(0.25, 2)
  expect(far).toBeLessThan(1e-12)
})

test('handheld noise is steady, the same at any frame rate, and eases to nothing', () => {
  const [coarse, fine] = [30, 240].map((fps) => {
    const studio = on(fixedShotRig, { position: [0, 0, 10], lookAt: [0, 0, 0] })
    const release = studio.shaker.hold(1)
    const held = studio.record(6, fps)
    release()
    expect(swayOf(studio.step(1 / fps).shot)).toBeCloseTo(swayOf(held.at(-1)!), 2)
    studio.record(4)
    expect(studio.shot).toEqual(studio.director.aim)
    expect(studio.director.context.settled).toBe(true)
    return held
  })
  coarse.forEach((shot, frame) => expectSameView(shot, fine[8 * frame + 7]))
  expect(widest(coarse.slice(120))).toBeGreaterThan(0.01)
})

test('a 2D view slides by the same part of the screen at any zoom, and does not turn', () => {
  const [close, wide] = [2, 200].map((viewHeight) => {
    const studio = on(ortho2DRig, { viewHeight, target: [0, 0, 0] })
    studio.shaker.add(1)
    const shots = studio.record(0.5)
    for (const shot of shots) expect(shot.quaternion.angleTo(studio.director.aim.quaternion)).toBe(0)
    return widest(shots)
  })
  expect(close).toBeGreaterThan(0.03)
  expect(wide).toBeCloseTo(close, 6)
})

test('a pause freezes it, and a cut does not end it', () => {
  const studio = on(orbitRig)
  studio.shaker.add(1)
  const frozen = studio.record(0.1).at(-1)
  studio.director.paused = true
  expect(studio.record(2).at(-1)).toEqual(frozen)
  studio.director.paused = false
  studio.show(studio.add(fixedShotRig), 0).step()
  expect(studio.shot.position.distanceTo(studio.director.aim.position)).toBeGreaterThan(0.005)
})

test('a strength out of range is tolerated, and a bad option throws', () => {
  expect(shaken(50)).toEqual(shaken(1))
  for (const strength of [NaN, -1]) expect(widest(shaken(strength))).toBeLessThan(1e-12)
  expect(() => shaken(1, { duration: -1 })).toThrow(/shake: duration.*-1/)
  expect(() => shaken(1, { radius: 0 })).toThrow(RangeError)
})
