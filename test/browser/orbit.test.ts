import { expect } from 'vitest'
import { drag, pinch, swipe, wheel } from './support/gestures'
import { test } from './support/test'

test('follows a player who is driven by the keyboard', async ({ story }) => {
  await story.open('cameras-orbitcamera--default')
  const start = await story.takeOver()
  await story.holdUntil('KeyS', ({ player }) => player.z < start.player.z - 2)
  const end = await story.rest()
  expect(end.distance).toBeCloseTo(start.distance, 1)
  expect(end.yaw).toBeCloseTo(start.yaw)
})

test('a drag turns it, and the wheel changes its distance', async ({ story, page }) => {
  await story.open('cameras-orbitcamera--default')
  const start = await story.takeOver()
  await drag(page, 80, 30)
  const turned = await story.rest()
  expect(turned.yaw).toBeLessThan(start.yaw - 0.1)
  expect(turned.pitch).toBeLessThan(start.pitch - 0.03)
  await wheel(page, 3)
  await story.until(({ distance }) => distance > turned.distance + 1)
})

test('one finger turns it, and a pinch changes only its distance', async ({ story, page }) => {
  await story.open('cameras-orbitcamera--default')
  const start = await story.takeOver()
  await swipe(page, 80, 0)
  const turned = await story.rest()
  expect(turned.yaw).toBeLessThan(start.yaw - 0.1)
  await pinch(page, 80, 200)
  const pinched = await story.rest()
  expect(pinched.distance).toBeLessThan(turned.distance - 1)
  expect(pinched.yaw).toBeCloseTo(turned.yaw)
})

test('classic: yaw stays within 45° of the player, and the arrows change the distance', async ({
  story,
  page,
}) => {
  await story.open('cameras-orbitcamera--classic')
  await story.takeOver()
  await drag(page, 300, 0)
  await drag(page, 300, 0)
  const turned = await story.rest()
  expect(turned.yaw - turned.playerHeading).toBeCloseTo(-Math.PI / 4)
  await story.holdUntil('ArrowDown', ({ distance }) => distance > turned.distance + 1)
})

test('changing a control moves the camera and keeps the scene', async ({ story, page }) => {
  await story.open('cameras-orbitcamera--default', { autopilot: true })
  await story.until(({ player }) => player.length() > 0.5)
  const start = await story.takeOver()
  const sceneId = () => page.evaluate(() => window.stage!.three().scene.uuid)
  const scene = await sceneId()
  await story.setArgs({ distance: 10, pivot: '[0, 0, 0]' })
  const end = await story.rest()
  expect(end.distance).toBeCloseTo(10, 1)
  expect(end.player.distanceTo(start.player)).toBeLessThan(0.01)
  expect(await sceneId()).toBe(scene)
})
