import fc from 'fast-check'
import { createPlayerStore } from 'r3f-game-cameras'
import { firstPersonRig, fixedShotRig, orbitRig, worldToScreen } from 'r3f-game-cameras/core'
import { describe, expect, test } from 'vitest'
import { degrees, expectNear, expectSameView, rightOf, yawOf } from '../support/geometry'
import { forAll, within } from '../support/property'
import { longestStep, Studio } from './studio'

const standing = (x: number) => ({ position: [x, 0, 0], lookAt: [x, 0, -10] })
const rigid = { smoothTime: 0, inheritView: false }

/** On a camera at the origin, with another 10 m along X. */
function pair() {
  const studio = new Studio()
  const [a, b] = [0, 10].map((x) => studio.add(fixedShotRig, standing(x)))
  return { studio: studio.show(a).step(), a, b }
}

describe('time', () => {
  test('the first camera is cut to', () => {
    const studio = new Studio()
    expectNear(studio.show(studio.add(fixedShotRig, standing(7)), 5).step().shot.position, [7, 0, 0])
  })

  test.each([8, 30, 60, 240])('a 1 s blend takes 1 s at %i fps', (fps) => {
    const { studio, b } = pair()
    const places = studio
      .show(b)
      .record(1, fps)
      .map(({ position }) => position.x)
    expect(places[fps / 2 - 1]).toBeCloseTo(5, 6)
    expect(places.at(-2)).toBeLessThan(10)
    expect(places.at(-1)).toBe(10)
    expect(studio.director.blending).toBeNull()
  })

  test('frames of 0, 0.2 and 30 s neither overshoot nor skip the blend', () => {
    const { studio, b } = pair()
    studio.show(b)
    const places = [0, 0.2, 30, 0].map((dt) => studio.step(dt).shot.position.x)
    expect(places).toEqual([0, 1.04, 4.2525, 4.2525].map((x) => expect.closeTo(x, 6)))
  })

  test('a 2 s blend that is reversed halfway returns in 1 s', () => {
    const { studio, a, b } = pair()
    studio.show(b, 2).record(1)
    const back = studio.show(a, 2).record(1)
    expect(back[0].position.x).toBeGreaterThan(5)
    expect(back[40].position.x).toBeGreaterThan(0.5)
    expectNear(studio.shot.position, [0, 0, 0])
  })

  test('1,000 toggles keep two layers, and stay between the two cameras', () => {
    const { studio, a, b } = pair()
    for (let toggle = 0; toggle < 1000; toggle++) {
      studio.show(toggle % 2 ? a : b, 2).record((1 + (toggle % 7)) / 60)
      expect(studio.director.takes.layers.length).toBeLessThanOrEqual(2)
      expect(Math.abs(studio.shot.position.x - 5)).toBeLessThanOrEqual(5)
    }
  })

  test('a run through 100 cameras keeps a bounded number alive, and arrives', () => {
    const studio = new Studio()
    const all = Array.from({ length: 100 }, (_, x) => studio.add(fixedShotRig, standing(x)))
    const shots = all.flatMap((camera) => studio.show(camera).record(0.1))
    expect(studio.director.takes.layers.length).toBeLessThanOrEqual(32)
    expect(longestStep(shots)).toBeLessThan(0.5)
    expectNear(studio.record(1).at(-1)!.position, [99, 0, 0])
  })

  test('an easing that overshoots or returns NaN stays between the ends', () => {
    for (const easing of [(t: number) => 3 * t - 1, () => NaN]) {
      const { studio, b } = pair()
      for (const { position } of studio.show(b, { duration: 0.5, easing }).record(0.5))
        expect(Math.abs(position.x - 5)).toBeLessThanOrEqual(5)
      expectNear(studio.shot.position, [10, 0, 0])
    }
  })
})

describe('moving cameras', () => {
  test('a blend interrupted at 40% on a 50 m/s vehicle is the one that is seen at rest', () => {
    const [parked, driven] = [0, 50].map((speed) => {
      const studio = new Studio()
      studio.walk = (time) => [speed * time, 0, 0]
      const [a, b, c] = [0, 2, -1].map((yaw) => studio.add(orbitRig, { ...rigid, yaw, distance: 5 + yaw }))
      const shots = [
        studio.show(a).record(0.5),
        studio.show(b).record(0.4),
        studio.show(c).record(1.1),
      ].flat()
      shots.forEach(({ position }, frame) => (position.x -= (speed * (frame + 1)) / 60))
      return shots
    })
    driven.forEach((shot, frame) => expectSameView(shot, parked[frame]))
  })

  test('a blend whose angle wobbles from 179° to 181° keeps its first direction', () => {
    const studio = new Studio()
    const [a, b] = [0, 179].map((yaw) => studio.add(orbitRig, { ...rigid, yaw: degrees(yaw) }))
    studio.show(a).step().show(b).step()
    for (let frame = 1; frame < 55; frame++) {
      b.look(degrees(frame % 2 ? 181 : 179), -0.3)
      expect(yawOf(studio.step().shot)).toBeGreaterThan(0)
    }
  })

  test('look input turns the view in full during a blend', () => {
    const studio = new Studio()
    studio.show(studio.add(orbitRig)).step().show(studio.add(firstPersonRig))
    for (let frame = 1; frame <= 70; frame++) {
      studio.director.intent.look.x = 0.01
      expect(yawOf(studio.step().shot)).toBeCloseTo(-0.01 * frame, 6)
    }
  })

  test('a teleport ends the blend, at the new place', () => {
    const studio = new Studio()
    studio.show(studio.add(fixedShotRig)).step()
    studio.show(studio.add(orbitRig, { pitch: 0 })).record(0.3)
    studio.player.getState().teleport([1000, 0, 0])
    expectNear(studio.step().shot.position, [1000, 1.5, -5])
    expect(studio.director.blending).toBeNull()
  })
})

test('between two views of one subject, it stays on screen and at arm’s length, with no roll', () => {
  const view = fc.record({
    yaw: within(-Math.PI, Math.PI),
    pitch: within(-1.3, 0.9),
    distance: within(2, 15),
    fov: within(35, 100),
    shoulder: within(-0.8, 0.8),
  })
  forAll(fc.tuple(view, view), (views) => {
    const studio = new Studio()
    studio.walk = (time) => [2 * time, 0, 0]
    const [a, b] = views.map((props) => studio.add(orbitRig, { ...rigid, ...props }))
    for (const shot of studio.show(a).step().show(b).record(1, 30)) {
      const { x, y, z } = worldToScreen(shot, shot.subject)
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1)
      expect(z).toBeGreaterThan(Math.min(views[0].distance, views[1].distance) - 1e-6)
      expect(Math.abs(rightOf(shot).y)).toBeLessThan(1e-9)
    }
  })
})

describe('a change of target', () => {
  function retarget(blend: number, reducedMotion = false) {
    const studio = new Studio()
    studio.settings.reducedMotion = reducedMotion
    const camera = studio.add(orbitRig, { pitch: 0 })
    studio.show(camera).step()
    const other = createPlayerStore()
    other.getState().setPose([20, 0, 0])
    camera.set({ target: other, blend, pitch: 0 } as object)
    return studio.record(2).map(({ position }) => position.x)
  }

  test('blends from rest', () => {
    const places = retarget(1)
    expect(places[0]).toBeLessThan(0.01)
    expect(places[35]).toBeCloseTo(10, -0.5)
    expect(places.at(-1)).toBeCloseTo(20, 3)
  })

  test('is a cut with a blend of 0, and with reduced motion', () => {
    expect(retarget(0)[0]).toBeCloseTo(20, 6)
    expect(retarget(1, true)[0]).toBeCloseTo(20, 6)
  })
})
