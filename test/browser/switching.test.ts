import { expect } from 'vitest'
import { lockPointer } from './support/gestures'
import { test } from './support/test'

const STORY = 'switching-cameras--all-cameras'

test('the number keys blend through every camera', async ({ story, page }) => {
  await story.open(STORY)
  const orbit = await story.takeOver()

  // Long enough that even a slow machine draws a frame on the way.
  await story.setArgs({ blend: 2 })
  await page.keyboard.press('Digit2')
  await story.until(({ distance }) => distance > 1.7 && distance < orbit.distance - 0.1)
  expect((await story.rest()).distance).toBeCloseTo(1.6)

  await story.setArgs({ blend: 0.5 })
  await page.keyboard.press('Digit3')
  await story.until(({ position }) => Math.hypot(position.x - 6, position.y - 7, position.z + 10) < 1e-3)

  await page.keyboard.press('Digit4')
  await story.until(({ orthographic }) => orthographic)

  await page.keyboard.press('Digit5')
  await story.until(({ orthographic }) => !orthographic)
  const flying = await story.rest()
  const flown = await story.holdUntil('KeyD', ({ position }) => position.distanceTo(flying.position) > 1)
  expect(flown.player.distanceTo(flying.player)).toBeLessThan(0.01)
})

test('pointer lock survives a switch, and a button over the canvas takes none', async ({ story, page }) => {
  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null)
  await story.open(STORY)
  await page.getByRole('button', { name: 'fly' }).click()
  await story.frames(3)
  await page.getByRole('button', { name: 'eyes' }).click()
  await story.frames(3)
  expect(await isLocked()).toBe(false)

  await lockPointer(page)
  await page.keyboard.press('Digit5')
  await story.frames(3)
  expect(await isLocked()).toBe(true)
})
