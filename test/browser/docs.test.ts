import { expect } from 'vitest'
import { idsOf } from './support/entries'
import { test } from './support/test'

const ORBIT_DOCS = 'cameras-orbitcamera--docs'

for (const id of idsOf('docs')) {
  test(`${id} loads, with one canvas`, async ({ story, page }) => {
    await page.setViewportSize({ width: 900, height: 700 })
    await story.open(id, 'docs')
    expect(await page.locator('canvas').count()).toBe(1)
    await page.screenshot({ path: `screenshots/${id}.png`, fullPage: true })
  })
}

test('"Show code" gives the camera alone, with the current args', async ({ story, page }) => {
  await story.open(ORBIT_DOCS, 'docs')
  await page.getByText('Show code').click()
  const code = () => page.locator('.sbdocs-preview pre').first().textContent()
  await expect.poll(code, { timeout: 60_000 }).toBe('<OrbitCamera />')
  await story.setArgs({ distance: 7, pivot: [0, 1, 0] }, 'cameras-orbitcamera--default')
  await expect.poll(code, { timeout: 60_000 }).toBe('<OrbitCamera distance={7} pivot={[0, 1, 0]} />')
})

test('the wheel scrolls a docs page until its story is clicked', async ({ story, page }) => {
  await story.open(ORBIT_DOCS, 'docs')
  const cover = page.getByRole('button', { name: 'Play', exact: true })
  await cover.hover()
  const scrolled = await page.evaluate(() => window.scrollY)
  await page.mouse.wheel(0, 40)
  await page.waitForFunction((scrolled) => window.scrollY > scrolled, scrolled)

  await cover.click()
  const before = await story.takeOver()
  await page.mouse.wheel(0, 300)
  await story.until((view) => view.distance > before.distance + 0.2)
})
