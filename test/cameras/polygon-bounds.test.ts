import fc from 'fast-check'
import { Vector2 } from 'three'
import { describe, expect, test } from 'vitest'
import { seeded } from '../support/level'
import { forAll, within } from '../support/property'
import {
  aspects,
  centreOf,
  flatFilm,
  halfOf,
  largestStep,
  playerOnScreen,
  type Point,
  walk,
} from './flat-support'

const outline = (text: string): Point[] => text.split(' ').map((pair) => pair.split(',').map(Number) as never)

const ELL = outline('0,0 80,0 80,80 40,80 40,40 0,40')
/** Two halls, a door in the thin wall between them, and a corridor 4 wide that turns upwards. */
const HOUSE = outline(
  '0,0 40,0 40,13 41,13 41,0 80,0 80,13 124,13 124,60 120,60 120,17 80,17 80,30 41,30 41,17 40,17 40,30 0,30',
)
const THROUGH_HOUSE = outline('20,15 60,15 122,15 122,58')

function cave(seed: number, corners: number, roughness = 25): Point[] {
  const random = seeded(seed)
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * (i + random(0, 0.8))) / corners
    const radius = 35 - random(0, roughness)
    return [radius * Math.cos(angle), radius * Math.sin(angle)]
  })
}

// The judge shares nothing with the library: a view is inside if its centre is, and no edge passes through it.
function isInside(polygon: Point[], centre: Vector2, half: Vector2, give = 1e-4): boolean {
  let winding = 0
  for (const [i, [ax, ay]] of polygon.entries()) {
    const [bx, by] = polygon[(i + 1) % polygon.length]
    const [x, y] = [ax - centre.x, ay - centre.y]
    const [dx, dy] = [bx - ax, by - ay]
    winding += Math.atan2(x * dy - y * dx, x * (x + dx) + y * (y + dy))
    const [x0, x1] = [(give - half.x - x) / dx, (half.x - give - x) / dx]
    const [y0, y1] = [(give - half.y - y) / dy, (half.y - give - y) / dy]
    if (Math.max(0, Math.min(x0, x1), Math.min(y0, y1)) < Math.min(1, Math.max(x0, x1), Math.max(y0, y1)))
      return false
  }
  return Math.abs(winding) > Math.PI
}

/** Tries a grid of views that show the player. Returns how far the best is from being centred, in half views. */
function bruteForce(polygon: Point[], [x, y]: Point, half: Vector2): number {
  let least = Infinity
  for (let i = -12; i <= 12; i++) {
    for (let j = -12; j <= 12; j++) {
      const offset = Math.hypot(i, j) / 12
      const centre = new Vector2(x + (half.x * i) / 12, y + (half.y * j) / 12)
      if (offset < least && isInside(polygon, centre, half, -1e-4)) least = offset
    }
  }
  return least
}

function expectBestPlace(bounds: Point[], at: Point, viewHeight: number, aspect: number): void {
  const take = flatFilm({ bounds, viewHeight }, aspect, at)
  const { x, y } = playerOnScreen(take)
  expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1.0001)
  const best = bruteForce(bounds, at, halfOf(take))
  if (best < Infinity) {
    expect(isInside(bounds, centreOf(take), halfOf(take))).toBe(true)
    expect(Math.hypot(x, y)).toBeLessThan(best + 1e-4)
  }
  expect(largestStep(take, 0.05)).toBeLessThan(1e-6)
}

describe('at any zoom, the view takes the nearest place that shows the player and nothing outside', () => {
  test('in a random cave, given either way round', () => {
    const cases = fc.tuple(
      fc.nat(9999),
      fc.integer({ min: 5, max: 40 }),
      within(0, 0.99),
      within(2, 30),
      aspects,
    )
    forAll(
      cases,
      ([seed, corners, out, viewHeight, aspect]) => {
        const bounds = cave(seed, corners)
        const [x, y] = bounds[seed % corners]
        expectBestPlace(seed % 2 ? bounds.reverse() : bounds, [x * out, y * out], viewHeight, aspect)
      },
      300,
    )
  })

  test('beside doors', () => {
    forAll(
      fc.tuple(within(30, 90), within(13, 17), within(2, 40), aspects),
      ([x, y, viewHeight, aspect]) => expectBestPlace(HOUSE, [x, y], viewHeight, aspect),
      150,
    )
  })

  test.each(outline('20,0 0,0 0,20 40,40 80,80 20,40 20,-50 -9,-9 30,60'))(
    'with the player on or beyond the outline, at %i, %i',
    (...at) => {
      const take = flatFilm({ bounds: ELL }, 16 / 9, at as never)
      expect(isInside(ELL, centreOf(take), halfOf(take))).toBe(true)
    },
  )

  test('on every frame of a zoom', () => {
    forAll(fc.tuple(within(1, 79), within(1, 39), aspects), ([x, y, aspect]) => {
      const take = flatFilm({ bounds: ELL, viewHeight: 3 }, aspect, [x, y])
      for (const zoomLevel of [3.5, 0.5]) {
        take.set({ bounds: ELL, viewHeight: 3, zoomLevel })
        for (let frame = 0; frame < 40; frame++)
          expect(isInside(ELL, centreOf(take.step()), halfOf(take))).toBe(true)
      }
    })
  })
})

describe('a corridor that is narrower than the view', () => {
  test('is centred, and followed along', () => {
    forAll(fc.tuple(within(13, 17), within(4.1, 9), aspects), ([y, viewHeight, aspect]) => {
      const take = flatFilm({ bounds: HOUSE, viewHeight, smoothTime: 0 }, aspect, [98, y])
      walk(take, [[104, 30 - y]], 8, () => {
        expect(take.shot.position.y).toBeCloseTo(15, 5)
        expect(playerOnScreen(take).x).toBeCloseTo(0, 5)
      })
    })
  })

  test('still stops the view at its end', () => {
    const take = flatFilm({ bounds: HOUSE }, 16 / 9, [121, 59])
    expect(take.shot.position.x).toBeCloseTo(122, 5)
    expect(take.shot.position.y).toBeCloseTo(55, 5)
  })

  test('is centred at any slope', () => {
    forAll(fc.tuple(within(0, Math.PI), within(-0.9, 0.9), aspects), ([angle, aside, aspect]) => {
      const turn = ([x, y]: Point) => new Vector2(x, y).rotateAround(new Vector2(), angle).toArray()
      const take = flatFilm(
        { bounds: outline('-90,-1 90,-1 90,1 -90,1').map(turn) },
        aspect,
        turn([3, aside]),
      )
      const { x, y } = centreOf(take).rotateAround(new Vector2(), -angle)
      expect(y).toBeCloseTo(0, 4)
      expect(Math.abs(x - 3)).toBeLessThan(3)
    })
  })

  test('a polygon that is smaller than the view is centred and still', () => {
    const take = flatFilm({ bounds: outline('0,0 6,0 6,4 0,4') }, 16 / 9, [1, 1])
    walk(take, outline('5,1 5,4 0,0'), 5, () =>
      expect(centreOf(take).distanceTo(new Vector2(3, 2))).toBeLessThan(1e-5),
    )
  })
})

describe('a walk', () => {
  const framings = fc.record({
    smoothTime: fc.constantFrom(0, 0.15, 0.4),
    deadZone: fc.constantFrom(0, 0.3),
    lookAhead: fc.boolean(),
    viewHeight: within(5, 14),
  })

  // At 240 Hz a smooth move is a small part of the view, and a leap is as large as ever.
  function expectSmooth(bounds: Point[], [start, ...path]: Point[], framing: object, aspect: number): void {
    const take = flatFilm({ bounds, ...framing }, aspect, start)
    let [largest, furthest] = [0, 0]
    const each = (moved: number) => {
      const { x, y } = playerOnScreen(take)
      largest = Math.max(largest, moved)
      furthest = Math.max(furthest, Math.abs(x), Math.abs(y))
    }
    walk(take, path, 12, each, 240)
    expect(Math.max(largest, largestStep(take, 1, 240))).toBeLessThan(0.1 + 0.06 * halfOf(take).length())
    expect(furthest).toBeLessThan(1.001)
    expect(take.run(6, undefined, 30).director.context.settled).toBe(true)
  }

  test('through doors and corridors has no jump, shows the player, and comes to rest', () => {
    forAll(
      fc.tuple(framings, aspects, within(-1.9, 1.9), fc.boolean()),
      ([framing, aspect, aside, back]) => {
        const path = THROUGH_HOUSE.map(([x, y]): Point => [x + aside, y + aside])
        expectSmooth(HOUSE, back ? path.reverse() : path, framing, aspect)
      },
      20,
    )
  })

  test('into the corners of a cave does the same', () => {
    forAll(
      fc.tuple(framings, aspects, fc.nat(9999)),
      ([framing, aspect, seed]) => {
        const bounds = cave(seed, 14)
        const path = bounds.slice(0, 5).map(([x, y]): Point => [0.9 * x, 0.9 * y])
        expectSmooth(bounds, path, framing, aspect)
      },
      30,
    )
  })

  test('into a nook, where the dead zone and the walls disagree, comes to rest too', () => {
    const bounds = cave(108, 14)
    const path = bounds.slice(0, 5).map(([x, y]): Point => [0.9 * x, 0.9 * y])
    expectSmooth(bounds, path, { smoothTime: 0, deadZone: 0.3, lookAhead: false, viewHeight: 9.356 }, 3.5458)
  })

  test('round a corner, 4 m or more from the wall and with no window, never shows the outside', () => {
    forAll(fc.tuple(framings, aspects, within(4, 20)), ([framing, aspect, berth]) => {
      const take = flatFilm({ bounds: ELL, ...framing, deadZone: 0, viewHeight: 8 }, aspect, [20, 40 - berth])
      const path: Point[] = [
        [40 + berth, 40 - berth],
        [40 + berth, 60],
      ]
      let outside = 0
      walk(take, path, 6, () => (outside += Number(!isInside(ELL, centreOf(take), halfOf(take), 0.01))))
      expect(outside).toBe(0)
    })
  })
})

test('a free camera slides along the walls, leaves them at once, and pans to a new center', () => {
  const props = { bounds: ELL, follow: false, center: [20, 20] }
  const take = flatFilm(props)
  take.run(10, () => {
    take.intent.move.set(1, 0, 1)
    expect(isInside(ELL, centreOf(take), halfOf(take))).toBe(true)
  })
  expect(take.run(2).shot.position.y).toBeCloseTo(75)
  expect(take.run(0.1, () => (take.intent.move.z = -1)).shot.position.y).toBeLessThan(74.9)
  take.set({ ...props, center: [15, 30] })
  expect(largestStep(take, 4, 240)).toBeLessThan(3)
  expect(centreOf(take).distanceTo(new Vector2(15, 30))).toBeLessThan(1e-3)
})

test.each([
  ['come', undefined, ELL],
  ['go', ELL, undefined],
  ['change shape', { min: [-3, -3], max: [50, 50] }, ELL],
])('the view eases when bounds %s', (_, before, after) => {
  const take = flatFilm({ bounds: before, smoothTime: 0 }, 16 / 9, [1, 1])
  take.set({ bounds: after, smoothTime: 0 })
  expect(largestStep(take, 3)).toBeLessThan(0.6)
  expect(centreOf(take).distanceTo(centreOf(flatFilm({ bounds: after }, 16 / 9, [1, 1])))).toBeLessThan(1e-4)
})

describe('the outline', () => {
  test.each([
    ['0,0 10,10 10,0 0,10', /Ortho2DCamera.*bounds.*does not cross itself, as this does at \[5, 5\]/],
    ['0,0 10,0 10,10 5,0 0,10', /does not cross itself, as this does at \[5, 0\]/],
    ['0,0 10,0 10,10 10,5 0,5', /does not cross itself/],
    ['0,0 5,5 10,10', /three or more corners/],
    ['0,0 5,5', /three or more corners/],
    ['0,0 5,NaN 9,0', /bounds\[1\].*finite/],
  ])('%s is refused', (text, message) => {
    expect(() => flatFilm({ bounds: outline(text) })).toThrow(RangeError)
    expect(() => flatFilm({ bounds: outline(text) })).toThrow(message)
  })

  test('is refused exactly when two of its edges cross', () => {
    const side = (a: Point, b: Point, c: Point) =>
      (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    const check = (seed: number) => {
      const random = seeded(seed)
      const bounds = Array.from({ length: 4 + (seed % 3) }, (): Point => [random(0, 50), random(0, 50)])
      const edges = bounds.map((point, i) => [point, bounds[(i + 1) % bounds.length]])
      const crosses = edges.some(([a, b]) =>
        edges.some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
      )
      if (crosses) expect(() => flatFilm({ bounds })).toThrow(/cross itself/)
      else expect(flatFilm({ bounds }).shot.isFinite()).toBe(true)
    }
    forAll(fc.nat(9999), check, 100)
  })

  test('may repeat its first point, and have points along a side', () => {
    const take = flatFilm({ bounds: outline('0,0 20,0 40,0 40,40 0,40 0,0') }, 1, [20, 1])
    expect(centreOf(take).distanceTo(new Vector2(20, 5))).toBeLessThan(1e-5)
  })

  test('may have 2,000 points and no more', () => {
    for (const roughness of [0, 2]) {
      const bounds = cave(1, 2000, roughness)
      for (const viewHeight of [6, 25, 90]) expectBestPlace(bounds, [20, 14], viewHeight, 16 / 9)
    }
    expect(() => flatFilm({ bounds: cave(1, 2001) })).toThrow(
      /bounds.length is 2001, but must be at most 2000/,
    )
  })
})
