import type { Browser, Page } from 'playwright'
import { test as base, expect, inject } from 'vitest'
import { launchChromium } from './chromium'
import { StoryPage } from './StoryPage'

interface Fixtures {
  browser: Browser
  page: Page
  story: StoryPage
}

const VIEWPORT = { width: 640, height: 400 }
const TIMEOUT = 60_000

/** Gives each test a fresh page, and fails it on a console error, an exception or a request to another host. */
export const test = base.extend<Fixtures>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern.
    async ({}, provide) => {
      const browser = await launchChromium()
      await provide(browser)
      await browser.close()
    },
    { scope: 'file' },
  ],

  page: async ({ browser }, provide) => {
    const baseURL = inject('storybookUrl')
    const context = await browser.newContext({ baseURL, viewport: VIEWPORT, hasTouch: true })
    context.setDefaultTimeout(TIMEOUT)
    const faults: string[] = []
    await context.route(
      (url) => !url.href.startsWith(baseURL),
      (route) => {
        faults.push(`Request to another host: ${route.request().url()}`)
        return route.abort()
      },
    )
    const page = await context.newPage()
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message))
    page.on('console', (message) => {
      if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`)
    })

    await provide(page)
    await context.close()
    expect(faults).toEqual([])
  },

  story: ({ page }, provide) => provide(new StoryPage(page)),
})
