import { expect } from 'vitest'
import { drag, pinch, swipe, wheel } from './support/gestures'
import { test } from './support/test'

test('follows the player, and keeps its height through a resize', async ({ story, page }) => {
  await story.open('cameras-ortho2dcamera--default')
  const start = await story.takeOver()
  expect(start.orthographic).toBe(true)
  await story.holdUntil('KeyA', ({ position }) => position.x < start.position.x - 1)
  await page.setViewportSize({ width: 300, height: 500 })
  const end = await story.rest()
  expect(end.height).toBeCloseTo(10)
  expect(end.position.x).toBeCloseTo(end.player.x, 1)
})

test('classic: wheel notches step the level down to 0.25, and panning follows the screen', async ({
  story,
  page,
}) => {
  await story.open('cameras-ortho2dcamera--classic')
  await wheel(page, 2)
  await story.until(({ height }) => Math.abs(height - 3) < 1e-6)
  await wheel(page, -7)
  expect((await story.rest()).height).toBeCloseTo(0.5)

  await story.holdUntil('KeyQ', ({ right }) => Math.abs(right.y) > 0.3)
  const turned = await story.rest()
  const panned = await story.holdUntil('KeyD', ({ position }) => position.distanceTo(turned.position) > 0.1)
  expect(panned.position.sub(turned.position).angleTo(turned.right)).toBeLessThan(0.01)
})

test('a mouse or a finger drags the ground, and a pinch zooms', async ({ story, page }) => {
  await story.open('cameras-ortho2dcamera--free-pan')
  const start = await story.view()
  const metresPerPixel = start.height / page.viewportSize()!.height
  const hasMoved = (pixels: number) =>
    story.until(({ position }) => Math.abs(position.x - start.position.x - pixels * metresPerPixel) < 0.01)

  await drag(page, 100, 0)
  await hasMoved(-100)
  await swipe(page, -150, 0)
  await hasMoved(50)
  await pinch(page, 100, 200)
  await story.until(({ height }) => height < start.height * 0.6)
})

test('screen space: one unit is one CSS pixel', async ({ story, page }) => {
  await story.open('cameras-ortho2dcamera--screen-space')
  const { width, height } = page.viewportSize()!
  const view = await story.view()
  expect(view.height).toBeCloseTo(height)
  expect([view.position.x, view.position.y]).toEqual([width / 2, height / 2])
})
