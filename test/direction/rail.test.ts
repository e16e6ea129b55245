import { orbitRig, railRig, worldToScreen } from 'r3f-game-cameras/core'
import { CubicBezierCurve3, LineCurve, Vector2, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { film } from '../support/film'
import { expectNear, forwardOf, rightOf } from '../support/geometry'
import { longestStep, Studio } from './studio'

const points = (...flat: number[]): number[][] => flat.flatMap((x, i) => (i % 2 ? [] : [[x, 2, flat[i + 1]]]))
const line = points(0, 5, 20, 5)
const square = points(10, 0, 0, 10, -10, 0, 0, -10)
const hairpin = points(0, 2, 10, 2, 20, 2, 22, 0, 20, -2, 10, -2, 0, -2)
/** Its parameter runs very unevenly along it. */
const bezier = new CubicBezierCurve3(...[0, 0.1, 1].map((x) => new Vector3(x, 2, 5)), new Vector3(30, 2, 25))

function ride(props: Record<string, unknown>) {
  const studio = new Studio()
  const camera = studio.add(railRig, props)
  return { studio: studio.show(camera).step(), camera }
}

describe('by progress', () => {
  test.each([
    [0.25, 5],
    [-1, 0],
    [2, 20],
  ])('%f is %f m along', (progress, x) => {
    expectNear(film(railRig, { path: line, progress }).shot.position, [x, 2, 5], 1e-3)
  })

  test('is a part of the length of a Curve, not of its parameter', () => {
    expectNear(film(railRig, { path: bezier, progress: 0.5 }).shot.position, bezier.getPointAt(0.5), 0.01)
  })

  test('a function is asked every frame, and a NaN from it holds the place', () => {
    let progress = 0.5
    const rail = film(railRig, { path: line, progress: () => progress, smoothTime: 0 })
    progress = NaN
    expectNear(rail.step().shot.position, [10, 2, 5], 1e-3)
    progress = 0.75
    expectNear(rail.step().shot.position, [15, 2, 5], 1e-3)
  })

  test('that wraps from 1 to 0 goes on round a closed rail', () => {
    let time = 0
    const { studio } = ride({ path: square, closed: true, progress: () => ((time += 1 / 60) / 4) % 1 })
    expect(longestStep(studio.record(9))).toBeLessThan(0.3)
  })
})

describe('at a speed', () => {
  test.each([
    ['a Curve', { path: bezier }],
    ['uneven points', { path: points(0, 0, 2, 0, 20, 5, 24, 20) }],
    ['a closed rail', { path: square, closed: true, progress: 0.9 }],
  ])('is steady along %s', (_, props) => {
    const shots = ride({ ...props, speed: 6 }).studio.record(4)
    for (let i = 1; i < shots.length; i++)
      expect(shots[i].position.distanceTo(shots[i - 1].position) * 60).toBeCloseTo(6, 1)
  })

  test.each([8, 60, 240])('ends once, and on time, at %i fps', (fps) => {
    const onEnd = vi.fn()
    const { studio } = ride({ path: line, speed: -10.5, onEnd })
    expectNear(studio.record(1, fps).at(-1)!.position, [9.5, 2, 5], 1e-3)
    expect(onEnd).not.toHaveBeenCalled()
    expectNear(studio.record(2, fps).at(-1)!.position, [0, 2, 5])
    expect(onEnd).toHaveBeenCalledOnce()
    expect(studio.director.context.settled).toBe(true)
  })

  test('goes on from where it is when the speed is given, stopped or reversed', () => {
    const onEnd = vi.fn()
    const rail = film(railRig, { path: line, target: [8, 0, 0] })
    const xAfter = (speed: number, seconds: number): number => {
      rail.set({ path: line, speed, onEnd })
      return rail.run(seconds).shot.position.x
    }
    expect([xAfter(4, 1), xAfter(0, 1), xAfter(-2, 1), xAfter(-20, 1)]).toEqual(
      [12, 12, 10, 0].map((x) => expect.closeTo(x, 2)),
    )
    expect(onEnd).toHaveBeenCalledOnce()
  })

  test('starts again when it goes live again, unless it was still on screen', () => {
    const { studio, camera } = ride({ path: line, speed: 4 })
    const other = studio.add(orbitRig)
    studio.record(2)
    const shots = [...studio.show(other).record(0.1), ...studio.show(camera).record(0.5)]
    expect(longestStep(shots)).toBeLessThan(0.5)
    studio.show(other, 0).step().show(camera, 0).step()
    expectNear(studio.shot.position, [0, 2, 5])
  })

  test('starts at the beginning if its progress is NaN', () => {
    const { studio } = ride({ path: line, speed: 4, progress: () => NaN })
    expectNear(studio.record(1).at(-1)!.position, [4, 2, 5], 1e-3)
  })
})

describe('nearest the player', () => {
  test('keeps level with them, by its lead, and looks at them', () => {
    const rail = film(railRig, { path: line, lead: -2 })
    rail.run(2, (time) => rail.moveTo(6 * time, 0, 0)).run(3)
    expectNear(rail.shot.position, [10, 2, 5], 1e-3)
    expect(
      worldToScreen(rail.shot, new Vector3(12, 1.5, 0))
        .setZ(0)
        .length(),
    ).toBeLessThan(0.01)
  })

  test('stays on its leg of a hairpin while they weave about the middle', () => {
    const { studio } = ride({ path: hairpin })
    studio.player.getState().teleport([5, 0, 1])
    studio.step().walk = (time) => [5, 0, 0.4 * Math.cos(4 * time)]
    for (const { position } of studio.record(4)) expect(position.z).toBeCloseTo(2, 0)
  })

  test('rides round the bend when they cross to the other leg, and cuts when they teleport', () => {
    const { studio } = ride({ path: hairpin })
    studio.player.getState().teleport([5, 0, 2])
    studio.step().walk = (time) => [5, 0, Math.max(2 - 2 * time, -3)]
    expect(longestStep(studio.record(7))).toBeLessThan(0.3)
    expectNear(studio.shot.position, [5, 2, -2], 0.1)
    studio.walk = undefined
    studio.player.getState().teleport([5, 0, 3])
    expectNear(studio.step().shot.position, [5, 2, 2], 0.1)
  })

  test('crosses the seam of a closed rail', () => {
    const { studio } = ride({ path: square, closed: true })
    studio.player.getState().teleport([7, 0, 0])
    studio.step().walk = (time) => [7 * Math.cos(time), 0, -7 * Math.sin(time)]
    expect(longestStep(studio.record(8))).toBeLessThan(0.3)
  })
})

test('facing the rail, it looks the way that it goes, and stays level', () => {
  const shots = ride({ path: square, closed: true, speed: -5, facing: 'rail' }).studio.record(3)
  for (let i = 1; i < shots.length; i++) {
    expect(forwardOf(shots[i]).angleTo(shots[i].position.clone().sub(shots[i - 1].position))).toBeLessThan(
      0.03,
    )
    expect(rightOf(shots[i]).y).toBeCloseTo(0, 9)
  }
})

test('a new path is eased into', () => {
  const rail = film(railRig, { path: line, progress: 0.5 })
  rail.set({ path: points(0, 15, 40, 15), progress: 0.5 })
  expectNear(rail.step().shot.position, [10, 2, 5], 0.2)
  expectNear(rail.run(3).shot.position, [20, 2, 15], 1e-3)
})

test.each([
  ['one place twice', points(1, 1, 1, 1)],
  ['a repeated point', points(1, 1, 1, 1, 9, 1)],
  [
    'a vertical line',
    [
      [1, 2, 1],
      [1, 9, 1],
    ],
  ],
])('%s is a usable path', (_, path) => {
  for (const mode of [{}, { speed: 1 }, { progress: 0 }, { speed: 1, facing: 'rail', closed: true }]) {
    const rail = film(railRig, { path, ...mode })
    expectNear(rail.shot.position, [1, 2, 1], 0.01)
    expect(rail.run(0.2).camera.snapping).toBe(false)
  }
})

test.each([
  ['path', []],
  ['path', points(0, 0)],
  ['path', points(0, 0, NaN, 1)],
  ['path', new LineCurve(new Vector2(), new Vector2(1, 1))],
  ['path', 'M 0 0'],
  ['speed', Infinity],
  ['progress', '50%'],
  ['facing', 'north'],
])('a bad %s throws: %j', (key, value) => {
  expect(() => film(railRig, { [key]: value })).toThrow(RangeError)
  expect(() => film(railRig, { [key]: value })).toThrow(`RailCamera: ${key}`)
})
