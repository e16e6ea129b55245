import fc from 'fast-check'
import { strategyRig, worldToScreen } from 'r3f-game-cameras/core'
import { Box3, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { film, type Film } from '../support/film'
import { expectNear } from '../support/geometry'
import { Judge } from '../support/judges'
import { box, group, seeded } from '../support/level'
import { forAll, within } from '../support/property'
import { filmIn } from '../support/walls'
import { aspects } from './flat-support'

/** Keys, drags, zooms and turns at random. Calls `each` after every frame. */
function playMap(take: Film, seed: number, aspect: number, each: () => void): void {
  const random = seeded(seed)
  const { viewport, pointer } = take.director.context
  viewport.width = viewport.height * aspect
  for (let spell = 0; spell < 12; spell++) {
    const [kind, x, y] = [Math.floor(random(0, 4)), random(-1, 1), random(-1, 1)]
    pointer.set(-x / 2, -y / 2)
    for (let frame = 0; frame < 15; frame++) {
      if (kind === 0) take.intent.move.set(x, 0, y)
      if (kind === 1) take.intent.look.set(x / 10, y / 20)
      if (kind === 2 && frame < 4) take.intent.zoom = 2 * x - 0.7
      if (kind === 3) {
        take.intent.pan.set((x * viewport.width) / 30, (y * viewport.height) / 30)
        pointer.set(pointer.x + x / 15, pointer.y + y / 15)
      }
      take.step(1 / 30)
      each()
    }
  }
  for (let frame = 0; frame < 100; frame++) {
    take.step(0.1)
    each()
  }
  expect(take.director.context.settled).toBe(true)
}

const games = fc.tuple(fc.nat(9999), aspects)

describe('terrain', () => {
  test('the middle of the view eases up a cliff and rests on top', () => {
    const level = group(box([0, -1, 0], [99, 2, 99]), box([25, 2, 0], [40, 4, 99]))
    for (const terrain of [true, (x: number) => (x > 5 ? 4 : 0)]) {
      const take = filmIn(level, strategyRig, { terrain }).step()
      let last = take.shot.position.y
      take.run(1, () => {
        take.intent.move.x = 1
        expect(Math.abs(take.shot.position.y - last)).toBeLessThan(0.2)
        last = take.shot.position.y
      })
      expect(take.run(4).shot.subject.y).toBeCloseTo(4)
    }
  })

  test('keeps its height over a hole', () => {
    const level = box([0, 2, 0], [6, 2, 6])
    for (const terrain of [true, (x: number) => (x > 3 ? NaN : 3)]) {
      const take = filmIn(level, strategyRig, { terrain }).step()
      take.run(1, () => (take.intent.move.x = 1))
      expect(take.run(2).shot.subject.y).toBeCloseTo(3)
    }
  })

  test('the eye stays above mountains, and comes to rest', () => {
    const terrain = (x: number, z: number) => 14 * Math.sin(x / 6) * Math.cos(z / 5)
    forAll(games, ([seed, aspect]) => {
      const take = film(strategyRig, { terrain, distance: 12 })
      const eye = take.shot.position
      playMap(take, seed, aspect, () => expect(eye.y - terrain(eye.x, eye.z)).toBeGreaterThan(0.3))
    })
  })
})

describe('among towers', () => {
  test('the eye is never inside one or cutting one, and comes to rest', () => {
    forAll(
      fc.tuple(games, fc.boolean()),
      ([[seed, aspect], terrain]) => {
        const random = seeded(seed)
        const towers = Array.from({ length: 25 }, () =>
          box([random(-25, 25), 0, random(-25, 25)], [random(0.2, 8), random(4, 50), random(0.2, 8)]),
        )
        const level = group(box([0, -1, 0], [200, 2, 200]), ...towers)
        const judge = new Judge(level)
        const solids = towers.map((tower) => new Box3().setFromObject(tower))
        const bounds = { min: [-25, -25], max: [25, 25] }
        const take = filmIn(level, strategyRig, { terrain, distance: 12, bounds }).step()
        playMap(take, seed, aspect, () => {
          const inside = solids.some((solid) => solid.containsPoint(take.shot.position))
          expect(inside || judge.clips(take.shot)).toBe(false)
        })
      },
      25,
    )
  })

  test('a pan by keys rises over one in good time, and sinks again', () => {
    forAll(
      fc.tuple(within(0.1, 8), within(20, 35)),
      ([width, height]) => {
        const take = filmIn(box([25, 0, 15], [width, 2 * height, width + 2]), strategyRig).step()
        const start = take.shot.position.y
        let [last, highest] = [start, start]
        const pan = () => {
          const { y } = take.shot.position
          take.intent.move.x = 1
          expect(Math.abs(y - last)).toBeLessThan(0.7)
          highest = Math.max(highest, (last = y))
        }
        take.run(2.5, pan, 120)
        expect(highest).toBeGreaterThan(height)
        expect(take.run(3).shot.position.y).toBeCloseTo(start)
      },
      15,
    )
  })

  test('a drag holds the ground while the eye is lifted', () => {
    const take = filmIn(box([0, 0, 20], [60, 50, 12]), strategyRig).step()
    const point = new Vector3(1, 0, -4)
    const { pointer, viewport } = take.director.context
    const { x, y } = worldToScreen(take.shot, point)
    expect(take.shot.position.y).toBeGreaterThan(25)
    pointer.set(x + 0.2, y)
    take.intent.pan.x = 0.1 * viewport.width
    expectNear(worldToScreen(take.run(1).shot, point).setZ(0), [x + 0.2, y, 0])
  })

  test('an isometric view is not lifted, and a close zoom does not cut a house', () => {
    const take = filmIn(box([3, 0, 3], [4, 12, 4]), strategyRig, { isometric: true, distance: 6 }).step()
    expectNear(take.shot.subject, [0, 0, 0])
    expect(worldToScreen(take.shot, new Vector3(5, 6, 5)).z).toBeGreaterThan(take.shot.lens.near)
  })

  test('a tabletop is not too small', () => {
    const take = filmIn(box([0, -1, 0], [9, 2, 9]), strategyRig, { distance: 0.8 }).step()
    expectNear(take.shot.subject, [0, 0, 0])
  })
})

describe('bounds', () => {
  const diamond = [
    [10, 0],
    [0, 10],
    [-10, 0],
    [0, -10],
  ]

  test('hold the middle of the view, whatever the player does', () => {
    forAll(fc.tuple(games, fc.boolean()), ([[seed, aspect], isometric]) => {
      const take = film(strategyRig, { bounds: diamond, isometric })
      const { subject } = take.shot
      playMap(take, seed, aspect, () =>
        expect(Math.abs(subject.x) + Math.abs(subject.z)).toBeLessThan(10.001),
      )
    })
  })

  test.each(['keys', 'drag'])('are left at once after pushing by %s', (way) => {
    const take = film(strategyRig, { bounds: { min: [-3, -3], max: [3, 3] } })
    const push = (side: number) => () => {
      if (way === 'keys') take.intent.move.x = side
      else take.director.context.pointer.x += (2 * (take.intent.pan.x = -6 * side)) / 1920
    }
    expect(take.run(2, push(1)).shot.subject.x).toBeCloseTo(3)
    expect(take.run(0.05, push(-1)).shot.subject.x).toBeLessThan(2.98)
  })

  test('that shrink after a drag ease the view in', () => {
    const take = film(strategyRig, { center: [30, 0] })
    take.intent.pan.x = 1
    take.step().set({ center: [30, 0], bounds: diamond })
    expect(take.step().shot.subject.x).toBeGreaterThan(29)
    expect(take.run(3).shot.subject.x).toBeCloseTo(10)
  })
})

test('zoom stays within its limits, and isometric shows as much as perspective', () => {
  for (const [zoom, distance] of [
    [-40, 10],
    [40, 50],
  ]) {
    const [deep, flat] = [false, true].map((isometric) => {
      const take = film(strategyRig, { isometric, minDistance: 10, maxDistance: 50 })
      take.intent.zoom = zoom
      return take.run(3).shot
    })
    expect(deep.position.distanceTo(deep.subject)).toBeCloseTo(distance)
    expect(flat.lens.orthographic).toBe(true)
    expect(flat.lens.viewHeight).toBeCloseTo(2 * distance * deep.lens.slope)
  }
})
