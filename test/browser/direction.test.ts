import type { Page } from 'playwright'
import { Box3, Vector3 } from 'three'
import { describe, expect } from 'vitest'
import { lookouts } from '../../stories/direction/levels/lookouts'
import { crane } from '../../stories/direction/levels/rails'
import { posts, wall } from '../../stories/direction/levels/wall'
import { difference, film, fixFrameTime, trace } from './support/film'
import { wheel } from './support/gestures'
import type { StoryPage } from './support/StoryPage'
import { test } from './support/test'

type Trace = Awaited<ReturnType<typeof trace>>

/** A small canvas draws quickly in software, and long frames of one length make every run the same. */
async function open(
  { story, page }: { story: StoryPage; page: Page },
  id: string,
  frameTime = 0.2,
  autopilot = false,
) {
  await page.setViewportSize({ width: 320, height: 200 })
  await story.open(id, { autopilot })
  await fixFrameTime(page, frameTime)
}

const pairs = <Item, Result>(items: Item[], compare: (a: Item, b: Item) => Result) =>
  items.slice(1).map((item, n) => compare(items[n], item))
const strides = (path: Trace) => pairs(path, (a, b) => a.position.distanceTo(b.position))
const widestTurn = (path: Trace) => Math.max(...path.map(({ forward }) => forward.angleTo(path[0].forward)))
const isAt = (position: Vector3, point: readonly number[]) =>
  position.distanceTo(new Vector3().fromArray(point)) < 0.05

describe('RailCamera', () => {
  test('rides round the hairpin when the player crosses between its legs', async ({ story, page }) => {
    await open({ story, page }, 'cameras-railcamera--beside-the-player', 0.1)
    const crossing = await story.holdUntil('KeyW', ({ player }) => player.z < -0.3)
    expect(crossing.position.z).toBeGreaterThan(8)
    await story.holdUntil('KeyW', ({ player }) => player.z < -1.8)
    await story.until(({ position }) => position.x > 12)
    await story.until(({ position }) => position.z < -8)
  })

  test('keeps its speed, however the points are spaced', async ({ story, page }) => {
    await open({ story, page }, 'cameras-railcamera--at-a-speed')
    for (const stride of strides(await trace(page, 16))) expect(stride).toBeCloseTo(6 * 0.2, 1)
  })

  test('goes where the slider says', async ({ story, page }) => {
    await open({ story, page }, 'cameras-railcamera--by-progress')
    await page.getByRole('slider').fill('1')
    await story.until(({ position }) => isAt(position, crane[crane.length - 1]))
  })
})

describe('blends', () => {
  test('each pair of cameras follows its rule', async ({ story, page }) => {
    await open({ story, page }, 'direction-blends--pair-rules', 0.25)
    const movingFrames = async (code: string, count: number) =>
      strides(await trace(page, count, code)).filter((stride) => stride > 1e-4).length
    expect(await movingFrames('Digit3', 17)).toBe(12)
    expect(await movingFrames('Digit2', 5)).toBe(1)
    expect(await movingFrames('Digit1', 7)).toBe(2)
    await page.getByRole('status').getByText('follow', { exact: true }).waitFor()
  })

  test('a change of target is a blend', async ({ story, page }) => {
    await open({ story, page }, 'direction-blends--change-of-target', 0.1)
    const path = await trace(page, 20, 'Digit3')
    const covered = path[0].position.distanceTo(path[19].position)
    expect(covered).toBeCloseTo(13, 0)
    expect(Math.max(...strides(path))).toBeLessThan(covered / 5)
  })

  test('the wheel goes into first person and out, looking the same way', async ({ story, page }) => {
    await open({ story, page }, 'direction-blends--zoom-through')
    const outside = await story.view()
    await wheel(page, -6, [160, 120])
    await story.frames(2)
    await wheel(page, -1, [160, 120])
    const inside = await story.until(({ position }) => isAt(position, [0, 1.6, 0]))
    expect(inside.forward.angleTo(outside.forward)).toBeLessThan(1e-3)
    await wheel(page, 1, [160, 120])
    const back = await story.until(({ position }) => position.z < -1.3)
    expect(back.forward.angleTo(outside.forward)).toBeLessThan(1e-3)
  })

  test('goes round a wall that it would otherwise enter', async ({ story, page }) => {
    await open({ story, page }, 'direction-blends--round-a-wall', 0.1)
    const box = new Box3().setFromCenterAndSize(new Vector3(...wall.centre), new Vector3(...wall.size))
    const nearest = (path: Trace) => Math.min(...path.map(({ position }) => box.distanceToPoint(position)))
    expect(nearest(await trace(page, 29, 'Digit2'))).toBeGreaterThan(0.1)
    await story.until(({ position }) => isAt(position, posts.east))
    await story.setArgs({ collide: false })
    expect(nearest(await trace(page, 17, 'Digit1'))).toBe(0)
  })
})

describe('the fold from 3D to 2D and back', () => {
  /** The blend's frames, and a few at rest. */
  const BLEND = 30
  const FILMED = BLEND + 5
  /** In levels of 255. The idling robot makes about 0.01, and one frame at full speed about 15. */
  const UNSEEN = 0.5

  for (const [id, fog] of [
    ['fold', 'linear'],
    // Here the camera changes type at full speed.
    ['with-post-processing', 'exponential'],
  ]) {
    test(`${id}, in ${fog} fog: nothing jumps or flashes, and the pointer hits`, async ({ story, page }) => {
      await open({ story, page }, `direction-3d-to-2d--${id}`, 1.5 / BLEND)
      await story.setArgs({ fog })
      const folding = await film(page, 'Digit2', FILMED)
      const unfolding = await film(page, 'Digit1', FILMED)

      for (const frames of [folding, unfolding]) {
        const swaps = pairs(frames, (a, b) => a.orthographic !== b.orthographic)
        expect(swaps.filter(Boolean)).toHaveLength(1)
        const changes = pairs(frames, difference)
        expect(Math.max(...changes)).toBeGreaterThan(10 * UNSEEN)
        // A flash is two large changes in a row, so each is held against those two frames away.
        changes.forEach((change, n) => {
          const usual = Math.max(changes[n - 2] ?? 0, changes[n + 2] ?? 0)
          expect(change, `change ${n}`).toBeLessThan(1.6 * usual + UNSEEN)
        })
        if (fog === 'linear') expect(changes[swaps.indexOf(true)]).toBeLessThan(UNSEEN)
        for (const { pointer } of frames) expect(pointer).toEqual({ on: true, beside: false })
      }
      expect(folding[FILMED - 1].orthographic).toBe(true)

      // A frame drawn late, or through the old camera, would differ from its twin on the way back.
      const setOff = (frames: typeof folding) =>
        pairs(frames, difference).findIndex((change) => change > 0.05)
      for (let n = 0; n <= BLEND; n++) {
        const twin = unfolding[setOff(unfolding) + BLEND - n]
        expect(difference(folding[setOff(folding) + n], twin), `frame ${n}`).toBeLessThan(UNSEEN)
      }
    })
  }
})

test('a cutscene pauses, goes on, is skipped and hands control back', async ({ story, page }) => {
  await open({ story, page }, 'direction-camerasequence--default')
  await page.keyboard.press('Digit1')
  await page.keyboard.press('Digit2')
  await story.frames(1)
  expect(Math.max(...strides(await trace(page, 4)))).toBe(0)
  await page.keyboard.press('Digit3')
  await page.getByText('under the arch').waitFor()
  await page.keyboard.press('Digit5')
  await page.getByText('1 plays it again').waitFor()
  await story.until(({ distance, yaw }) => distance < 6 && Math.abs(yaw) < 1e-3)
})

test('the best shot passes to the next camera as the player goes round the house', async ({
  story,
  page,
}) => {
  await open({ story, page }, 'direction-bestshot--default', 0.2, true)
  await story.until(({ position, player }) => isAt(position, lookouts['south-east']) && player.x > 0)
  const { player } = await story.until(({ position }) => isAt(position, lookouts['south-west']))
  expect(player.x).toBeLessThan(2)
})

describe('shake', () => {
  test('a kick lifts the aim, and leaves nothing behind', async ({ story, page }) => {
    await open({ story, page }, 'direction-shake--kick', 0.05)
    const path = await trace(page, 11, 'Digit1')
    const lifts = path.map(({ forward }) => forward.y - path[0].forward.y)
    expect(Math.max(...lifts)).toBeGreaterThan(0.03)
    expect(Math.min(...lifts)).toBe(0)
    expect(path[10]).toEqual(path[0])
  })

  test('a 2D view slides without turning', async ({ story, page }) => {
    await open({ story, page }, 'direction-shake--side-on', 0.1)
    const path = await trace(page, 11, 'Digit1')
    expect(Math.max(...strides(path))).toBeGreaterThan(0.05)
    expect(widestTurn(path)).toBeLessThan(1e-6)
    expect(path[10]).toEqual(path[0])
  })
})

test('prefers-reduced-motion stills the view and cuts, until the player says otherwise', async ({
  story,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await open({ story, page }, 'direction-comfort--default', 0.23)
  // Long enough for the weight to land.
  expect(widestTurn(await trace(page, 13))).toBeLessThan(1e-6)
  expect(strides(await trace(page, 5, 'Digit2')).filter((stride) => stride > 1e-4)).toHaveLength(1)

  await story.setArgs({ shakeScale: 1, fovOffset: 15 })
  expect(widestTurn(await trace(page, 13))).toBeGreaterThan(1e-3)
  expect((await story.view()).fov).toBe(85)
})
