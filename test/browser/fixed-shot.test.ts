import { expect } from 'vitest'
import { test } from './support/test'

test('pans after the player from where it stands', async ({ story }) => {
  await story.open('cameras-fixedshotcamera--default')
  const start = await story.takeOver()
  const end = await story.holdUntil('KeyD', ({ forward }) => forward.angleTo(start.forward) > 0.15)
  expect(end.position.distanceTo(start.position)).toBeLessThan(1e-6)
})

test('zones cut from room to room as the player passes through', async ({ story }) => {
  await story.open('cameras-fixedshotcamera--zones', { autopilot: true })
  const places = new Set<string>()
  await story.until(({ position }) => places.add(position.toArray().join()).size === 3)
  expect(places).toEqual(new Set(['4.5,4.5,-4.5', '0,3.5,17', '7,4,22']))
})
