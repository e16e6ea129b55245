import { expect } from 'vitest'
import { lockPointer, moveMouse, swipe, unlockPointer } from './support/gestures'
import { test } from './support/test'

test('a click locks the pointer without a jump, and the mouse looks until it is released', async ({
  story,
  page,
}) => {
  await story.open('cameras-firstpersoncamera--default')
  const start = await story.takeOver()
  await lockPointer(page)
  expect((await story.rest()).forward.angleTo(start.forward)).toBeLessThan(1e-3)

  await moveMouse(page, 100, -50)
  const turned = await story.rest()
  expect(turned.yaw).toBeLessThan(start.yaw - 0.1)
  expect(turned.pitch).toBeGreaterThan(start.pitch + 0.05)

  await unlockPointer(page)
  await moveMouse(page, -100, 50)
  expect((await story.rest()).forward.angleTo(turned.forward)).toBeLessThan(1e-3)
})

test('a finger looks, and W walks along the view at eye height', async ({ story, page }) => {
  await story.open('cameras-firstpersoncamera--default')
  const start = await story.takeOver()
  await swipe(page, -60, 0)
  const turned = await story.rest()
  expect(turned.yaw).toBeGreaterThan(start.yaw + 0.1)
  const moved = await story.holdUntil('KeyW', ({ player }) => player.distanceTo(turned.player) > 1)
  expect(moved.player.clone().sub(turned.player).angleTo(turned.forward)).toBeLessThan(0.02)
  expect(moved.position.y - moved.player.y).toBeCloseTo(1.6)
})

test('classic: the mouse only pitches, and A turns the view with the player', async ({ story, page }) => {
  await story.open('cameras-firstpersoncamera--classic')
  const start = await story.takeOver()
  await lockPointer(page)
  await moveMouse(page, 100, -50)
  const pitched = await story.rest()
  expect(pitched.pitch).toBeGreaterThan(0.05)
  expect(pitched.yaw).toBeCloseTo(start.yaw)
  const turned = await story.holdUntil('KeyA', ({ yaw }) => yaw > start.yaw + 0.3)
  expect(turned.yaw).toBeCloseTo(turned.playerHeading)
})
