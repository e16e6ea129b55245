import { expect } from 'vitest'
import { lockPointer, moveMouse, wheel } from './support/gestures'
import { test } from './support/test'

test('flies along the view that the mouse gives it, and rises on E', async ({ story, page }) => {
  await story.open('cameras-flycamera--classic')
  await lockPointer(page)
  await moveMouse(page, 100, -80)
  const start = await story.until(({ pitch }) => pitch > 0.05)
  const flown = await story.holdUntil('KeyW', ({ position }) => position.distanceTo(start.position) > 1)
  expect(flown.position.clone().sub(start.position).angleTo(flown.forward)).toBeLessThan(0.01)
  await story.holdUntil('KeyE', ({ position }) => position.y > flown.position.y + 1)
})

test('classic: a wheel notch is one degree, up to 45', async ({ story, page }) => {
  await story.open('cameras-flycamera--classic')
  await wheel(page, -3)
  await story.until(({ fov }) => Math.abs(fov - 42) < 1e-6)
  await wheel(page, 5)
  await story.frames(3)
  expect((await story.view()).fov).toBeCloseTo(45)
})
