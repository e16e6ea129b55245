import fc from 'fast-check'
import { Vector2 } from 'three'
import { describe, expect, test } from 'vitest'
import { expectNear, expectSameView } from '../support/geometry'
import { forAll, within } from '../support/property'
import {
  aspects,
  centreOf,
  flatFilm,
  largestStep,
  paths,
  playerOnScreen,
  type Point,
  walk,
} from './flat-support'

const zones = (min: number, max: number) =>
  fc.record({
    left: within(min, max),
    right: within(min, max),
    bottom: within(min, max),
    top: within(min, max),
  })

describe('an uneven camera window', () => {
  test('holds the view still while the player is inside, and is pushed by each edge', () => {
    const cases = fc.tuple(zones(0, 0.5), within(-0.3, 0.3), aspects, paths(10))
    forAll(cases, ([deadZone, place, aspect, path]) => {
      const take = flatFilm({ deadZone, screenPosition: [place, -place], smoothTime: 0 }, aspect)
      const { left, right, bottom, top } = deadZone
      walk(take, path, 30, (moved) => {
        const { x, y } = playerOnScreen(take)
        const room = Math.min(x - place + left, right - x + place, y + place + bottom, top - y - place)
        expect(room).toBeGreaterThan(-1e-9)
        if (room > 1e-9) expect(moved).toBeLessThan(1e-9)
      })
    })
  })

  test('never lets the player past the soft zone, at any speed or roll', () => {
    const cases = fc.tuple(zones(0.2, 0.9), within(-3, 3), within(20, 200), aspects, paths(20))
    forAll(cases, ([softZone, roll, speed, aspect, path]) => {
      const take = flatFilm({ softZone, roll, deadZone: 0.1, lookAhead: true, smoothTime: 0.6 }, aspect)
      const { left, right, bottom, top } = softZone
      walk(take, path, speed, () => {
        const { x, y } = playerOnScreen(take)
        expect(Math.min(x + left, right - x, y + bottom, top - y)).toBeGreaterThan(-1e-6)
      })
    })
  })

  test('eases in when it narrows', () => {
    const take = flatFilm({ deadZone: 0.7 })
    walk(take, [[6, 0]], 10)
    take.set({ deadZone: 0, softZone: 0.1 })
    expect(largestStep(take, 3)).toBeLessThan(0.7)
    expect(playerOnScreen(take).x).toBeCloseTo(0)
  })
})

describe('points of interest', () => {
  const pointsOfInterest = [{ position: [20, 2], radius: 8, weight: 0.5 }]

  test('draw the view by their weight within half the radius, and not at all beyond it', () => {
    expectNear(flatFilm({ pointsOfInterest }, 2, [18, 0]).shot.position, [19, 1, 20])
    expectNear(flatFilm({ pointsOfInterest }, 2, [12, 0]).shot.position, [12, 0, 20])
  })

  test('are in x and z from above', () => {
    const take = flatFilm({ pointsOfInterest, plane: 'xz' }, 2, [18, 0])
    expectNear(take.shot.position, [19, 20, 1])
  })

  test('share the view where they overlap', () => {
    const both = [-2, 4].map((x) => ({ position: [x, 0], weight: 1 }))
    expectNear(flatFilm({ pointsOfInterest: both }).shot.position, [1, 0, 20])
  })

  test('never jump the view or lose the player', () => {
    const points = fc.array(
      fc.record({
        position: fc.tuple(within(-9, 9), within(-9, 9)),
        radius: within(2, 20),
        weight: within(0, 1),
      }),
      { minLength: 1, maxLength: 4 },
    )
    forAll(fc.tuple(points, aspects, paths(10)), ([pointsOfInterest, aspect, path]) => {
      const take = flatFilm({ pointsOfInterest, smoothTime: 0 }, aspect)
      walk(take, path, 12, (moved) => {
        const { x, y } = playerOnScreen(take)
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.8001)
        expect(moved).toBeLessThan(1)
      })
    })
  })
})

describe('rooms', () => {
  const grid = { size: [16, 10], origin: [-8, -5] }
  const listed = [
    { min: [-8, -5], max: [8, 5] },
    { min: [12, -5], max: [60, 5] },
  ]

  test('hold the view still, and scroll to the next with no jump and no overshoot', () => {
    const take = flatFilm({ rooms: grid }, 1.6)
    walk(take, [[7.9, 4]], 10, (moved) => expect(moved).toBe(0))
    walk(take, [[9, 4]], 10, (moved) => expect(moved).toBeLessThan(1))
    take.run(3, () => expect(take.shot.position.x).toBeLessThanOrEqual(16))
    expectNear(take.shot.position, [16, 0, 20], 1e-4)
  })

  test('keep the player on screen on any path, and end inside the room', () => {
    const check = ([aspect, path, smoothTime]: [number, Point[], number]) => {
      const take = flatFilm({ rooms: grid, smoothTime }, aspect)
      let [largest, furthest] = [0, 0]
      const each = (moved: number) => {
        const { x, y } = playerOnScreen(take)
        largest = Math.max(largest, moved)
        furthest = Math.max(furthest, Math.abs(x), Math.abs(y))
      }
      walk(take, path, 15, each, 240)
      expect(largest).toBeLessThan(0.5)
      expect(furthest).toBeLessThan(1.03)
      // A player who ends on a border is in either room.
      const { y } = take.run(4).shot.position
      expect(y / 10 - Math.round(y / 10)).toBeCloseTo(0)
      expect(Math.abs(y - path.at(-1)![1])).toBeLessThan(5.06)
    }
    forAll(fc.tuple(aspects, paths(25), fc.constantFrom(0, 0.15)), check, 25)
  })

  test('follow within a large room, and hold the last one across a gap, also when a prop changes', () => {
    const take = flatFilm({ rooms: listed }, 1.6)
    walk(take, [[11, 0]], 10)
    take.set({ rooms: listed, smoothTime: 0.2 })
    expectNear(take.run(1).shot.position, [0, 0, 20])
    walk(take, [[40, 3]], 10, (moved) => expect(moved).toBeLessThan(1.5))
    expectNear(take.run(4).shot.position, [40, 0, 20], 1e-4)
  })

  test('do not scroll for feet that sink into the floor', () => {
    const take = flatFilm({ rooms: grid }, 1.6)
    walk(take, [[0, -5.01]], 10)
    expectNear(take.run(1).shot.position, [0, 0, 20])
  })

  test('are forgotten on a teleport', () => {
    const take = flatFilm({ rooms: listed }, 1.6)
    take.player.getState().teleport([0, 300, 0])
    expectNear(take.step().shot.position, [0, 300, 20])
    take.player.getState().teleport([13, 0, 0])
    expectNear(take.step().shot.position, [20, 0, 20])
  })

  test('may be polygons', () => {
    const room = [
      [0, 0],
      [40, 0],
      [40, 40],
      [20, 40],
      [20, 20],
      [0, 20],
    ]
    const take = flatFilm({ rooms: [room] }, 1.6, [21, 39])
    expect(centreOf(take).distanceTo(new Vector2(28, 35))).toBeLessThan(1e-5)
  })
})

test.each([
  [{}, { plane: 'xz' }],
  [{}, { screenSpace: true }],
  [{ screenSpace: true }, { plane: 'xz' }],
])('a change from %o to %o eases, also when it is reversed halfway', (from, to) => {
  const take = flatFilm(from, 16 / 9, [3, 4])
  for (const [props, frames] of [
    [to, 20],
    [from, 10],
    [to, 1000],
  ] as const) {
    take.set(props)
    for (let frame = 0; frame < frames; frame++) {
      const before = take.shot.snapshot()
      const { quaternion, lens, position } = take.step(1 / 240).shot
      expect(quaternion.angleTo(before.quaternion)).toBeLessThan(0.03)
      expect(Math.abs(Math.log(lens.viewHeight / before.lens.viewHeight))).toBeLessThan(0.08)
      expect(position.distanceTo(before.position) / lens.viewHeight).toBeLessThan(0.1)
    }
  }
  const fresh = flatFilm(to, 16 / 9, [3, 4])
  expectSameView(take.shot, fresh.shot)
  expect(take.shot.lens.viewHeight).toBe(fresh.shot.lens.viewHeight)
})

test('a player who stands still by a point of interest stays in the soft zone as the view or the zone shrinks', () => {
  const props = { pointsOfInterest: [{ position: [10, 0], radius: 30 }] }
  const take = flatFilm(props).run(2)
  take.intent.zoom = -8
  expect(Math.abs(playerOnScreen(take.run(3)).x)).toBeLessThan(0.81)
  take.set({ ...props, softZone: 0.2 })
  expect(Math.abs(playerOnScreen(take.run(3)).x)).toBeLessThan(0.21)
})
