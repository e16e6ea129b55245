import fc from 'fast-check'
import { ortho2DRig, Shake, worldToScreen } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import type { AnyProps } from '../support/cameras'
import { Film } from '../support/film'
import { forAll, within } from '../support/property'
import { aspects } from './flat-support'

const ORIGIN = new Vector3()
const screens = fc
  .tuple(fc.integer({ min: 300, max: 1200 }), aspects, fc.constantFrom(1, 1.25, 1.5, 2, 3))
  .map(([height, aspect, pixelRatio]) => ({ width: Math.round(height * aspect), height, pixelRatio }))

function pixelFilm(screen: object, props?: AnyProps): Film {
  const take = new Film(ortho2DRig as never, { pixelsPerUnit: 16, ...props })
  Object.assign(take.director.context.viewport, screen)
  return take.step()
}

/** Where a point is drawn, in device pixels from the bottom left. */
function pixelOf({ shot, director }: Film, point: Vector3): [number, number] {
  const { width, height, pixelRatio } = director.context.viewport
  const { x, y } = worldToScreen(shot, point)
  return [((x + 1) / 2) * Math.floor(width * pixelRatio), ((y + 1) / 2) * Math.floor(height * pixelRatio)]
}

const scaleOf = (take: Film): number => pixelOf(take, new Vector3(1 / 16, 0, 0))[0] - pixelOf(take, ORIGIN)[0]

function expectOnPixels(take: Film): void {
  const pixels = [ORIGIN, new Vector3(1, 1, -1)].flatMap((point) => pixelOf(take, point))
  expect(Math.max(...pixels.map((pixel) => Math.abs(pixel - Math.round(pixel))))).toBeLessThan(1e-5)
}

/** How often a series of pixels turns back. */
function reversals(series: number[]): number {
  const steps = series.flatMap(
    (pixel, i) => (i && Math.sign(Math.round(pixel) - Math.round(series[i - 1]))) || [],
  )
  return steps.filter((step, i) => i > 0 && step !== steps[i - 1]).length
}

test('takes the largest whole scale that shows at least viewHeight', () => {
  forAll(fc.tuple(screens, within(3, 18)), ([screen, viewHeight]) => {
    const take = pixelFilm(screen, { viewHeight })
    const scale = Math.round(scaleOf(take))
    expect(scaleOf(take)).toBeCloseTo(scale, 6)
    expect(take.shot.lens.viewHeight).toBeGreaterThanOrEqual(viewHeight)
    expect((take.shot.lens.viewHeight * scale) / (scale + 1)).toBeLessThan(viewHeight)
  })
  expect(scaleOf(pixelFilm({ height: 720 }, { viewHeight: 11.25 }))).toBeCloseTo(4)
  expect(scaleOf(pixelFilm({ height: 100 }))).toBeCloseTo(0.5)
})

test('a drift of 0.1 px a frame lands on whole pixels and still advances, with or without a shake', () => {
  forAll(fc.tuple(screens, fc.boolean(), fc.constantFrom('xy', 'xz')), ([screen, shaken, plane]) => {
    const take = pixelFilm(screen, { plane })
    const [start] = pixelOf(take, ORIGIN)
    const drift = 0.1 / 16 / scaleOf(take)
    let strayed = 0
    if (shaken) take.director.stage(Shake).add(1)
    for (let frame = 1; frame <= 120; frame++) {
      take.moveTo(drift * frame, drift * frame, drift * frame)
      expectOnPixels(take.step())
      strayed = Math.max(strayed, Math.abs(start - pixelOf(take, ORIGIN)[0] - 0.1 * frame))
    }
    expect(Math.abs(start - pixelOf(take, ORIGIN)[0] - 11)).toBeLessThan(2)
    expect(strayed > 3).toBe(shaken)
  })
})

test('neither a followed sprite nor the world shimmers, from a standing start to a stop', () => {
  const speeds = within(-3, 2).map(Math.exp)
  const cases = fc.tuple(
    screens,
    speeds,
    fc.constantFrom(0, 0.15, 0.4),
    fc.constantFrom(0, 0.05),
    within(30, 144),
  )
  const check = ([screen, speed, smoothTime, deadZone, fps]: [object, number, number, number, number]) => {
    const take = pixelFilm(screen, { smoothTime, deadZone })
    const world: number[] = []
    for (const stopped of [false, true]) {
      const sprite: number[] = []
      for (let frame = 1; frame <= 3 * fps; frame++) {
        if (!stopped) take.moveTo((speed * frame) / fps, 0, 0)
        sprite.push(pixelOf(take.step(1 / fps), take.camera.target.position)[0])
        world.push(pixelOf(take, ORIGIN)[0])
      }
      expect(reversals(sprite)).toBe(0)
    }
    expect(reversals(world)).toBe(0)
  }
  forAll(cases, check, 100)
  // The view sets off from the dead zone's edge just before the sprite steps.
  check([{ width: 694, height: 868, pixelRatio: 1 }, 0.13126986980212316, 0, 0.05, 30])
})

test('shows nothing beyond bounds that lie on texels', () => {
  forAll(screens, (screen) => {
    const take = pixelFilm(screen, { bounds: { min: [0, 0], max: [200, 200] } })
    for (const pixel of pixelOf(take, ORIGIN)) expect(pixel).toBeCloseTo(0, 5)
  })
})

test('the scale is whole in the frame after a resize', () => {
  forAll(fc.tuple(screens, screens), ([before, after]) => {
    const take = pixelFilm(before)
    Object.assign(take.director.context.viewport, after)
    expectOnPixels(take.step())
  })
})

test('a zoom eases to another whole scale, and so does switching it off and on', () => {
  const take = pixelFilm({ width: 801, height: 601 })
  for (const [props, scale] of [
    [{ pixelsPerUnit: 16, zoomLevel: 0.7 }, 5],
    [{ zoomLevel: 0.7 }, 601 / 16 / 7],
    [{ pixelsPerUnit: 16, zoomLevel: 0.7 }, 5],
  ] as const) {
    const before = scaleOf(take)
    take.set(props)
    expect(Math.abs(scaleOf(take.step()) - before)).toBeLessThan(0.05)
    expect(scaleOf(take.run(3))).toBeCloseTo(scale, 5)
  }
})
