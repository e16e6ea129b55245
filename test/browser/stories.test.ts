import { expect } from 'vitest'
import { idsOf } from './support/entries'
import { test } from './support/test'

/** A canvas that shows only the sky has one. */
const FEWEST_COLOURS = 16

for (const id of idsOf('story')) {
  test(`${id} plays`, async ({ story, page }) => {
    await story.open(id, { autopilot: true })
    await story.play(0.6)
    await page.screenshot({ path: `screenshots/${id}.png` })
    expect(await story.colourCount()).toBeGreaterThanOrEqual(FEWEST_COLOURS)
    expect(await page.locator('.stage-hint').textContent()).not.toBe('')
  })
}
