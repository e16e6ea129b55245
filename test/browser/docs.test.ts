import { expect } from 'vitest'
import { idsOf } from './support/entries'
import { test } from './support/test'

const ORBIT_DOCS = 'cameras-orbitcamera--docs'

for (const id of idsOf('docs')) {
  test(`${id} loads, with one canvas`, async ({ story, page }) => {
    await page.setViewportSize({ width: 900, height: 700 })
    await story.open(id, { viewMode: 'docs' })
    expect(await page.locator('canvas').count()).toBe(1)
    await page.screenshot({ path: `screenshots/${id}.png`, fullPage: true })
  })
}

test('"Show code" gives the camera alone, with the current args', async ({ story, page }) => {
  await story.open(ORBIT_DOCS, { viewMode: 'docs' })
  await page.getByText('Show code').click()
  const code = () => page.locator('.sbdocs-preview pre').first().textContent()
  await expect.poll(code, { timeout: 60_000 }).toBe('<OrbitCamera />')
  await story.setArgs({ distance: 7, pivot: [0, 1, 0] }, 'cameras-orbitcamera--default')
  await expect.poll(code, { timeout: 60_000 }).toBe('<OrbitCamera distance={7} pivot={[0, 1, 0]} />')
})

test('the wheel scrolls a docs page until its story is clicked', async ({ story, page }) => {
  await story.open(ORBIT_DOCS, { viewMode: 'docs' })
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

test("Storybook's panels show a story's own args, as controls and as code", async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 600 })
  await page.goto('index.html?path=/story/cameras-fixedshotcamera--classic')
  const position = page.locator('select[id$="-position"]')
  expect(await position.inputValue()).toBe('[6, 7, -10]')
  await position.selectOption('[3, 14, 0]')
  const preview = page.mainFrame().childFrames()[0]!
  await preview.waitForFunction(() => Math.abs((window.stage?.three().camera.position.y ?? 0) - 14) < 0.01)
  await page.screenshot({ path: 'screenshots/storybook.png' })

  await page.getByRole('tab', { name: 'Code' }).click()
  await page.getByText('<FixedShotCamera position={[3, 14, 0]} lookAt={[-2, 0, 0]} />').waitFor()
})
