import { expect } from 'vitest'
import { test } from './support/test'

test('the toolbar switch shows the debug view, in which a developer flies off and copies the shot', async ({
  story,
  page,
}) => {
  await story.open('cameras-orbitcamera--default&globals=debug:on')
  const part = (name: string) => page.locator(`[data-camera-debug=${name}]`)
  expect(await part('status').textContent()).toBe('OrbitCamera')
  const start = await story.rest()

  await part('fly').click()
  await story.frames(2)
  await story.holdUntil('KeyD', ({ position }) => position.distanceTo(start.position) > 2)
  const flown = await story.rest()
  expect(flown.player.distanceTo(start.player)).toBe(0)
  await part('copy').click()
  const position = JSON.parse(
    (await part('jsx').textContent())!.match(/^<FixedShotCamera position=\{(.+?)\}/)![1],
  )
  expect(position).toEqual([...flown.position].map((value) => expect.closeTo(value, 1)))
  await page.screenshot({ path: 'screenshots/debug.png' })
})
