import type { Page } from 'playwright'

type Point = readonly [x: number, y: number]
type Stroke = readonly [from: Point, to: Point]

export const CENTRE: Point = [320, 200]
const STEPS = 5

export async function drag(page: Page, dx: number, dy: number): Promise<void> {
  await page.mouse.move(...CENTRE)
  await page.mouse.down()
  await page.mouse.move(CENTRE[0] + dx, CENTRE[1] + dy, { steps: STEPS })
  await page.mouse.up()
}

/** Turns the wheel by whole notches; positive is towards the user. */
export async function wheel(page: Page, notches: number, at: Point = CENTRE): Promise<void> {
  await page.mouse.move(...at)
  for (let turned = 0; turned < Math.abs(notches); turned++)
    await page.mouse.wheel(0, Math.sign(notches) * 100)
}

export async function lockPointer(page: Page): Promise<void> {
  await page.mouse.click(...CENTRE)
  await page.waitForFunction(() => document.pointerLockElement !== null)
}

export async function unlockPointer(page: Page): Promise<void> {
  await page.evaluate(() => document.exitPointerLock())
  await page.waitForFunction(() => document.pointerLockElement === null)
}

/** Moves a mouse that was last at the centre, with no button held. */
export async function moveMouse(page: Page, dx: number, dy: number): Promise<void> {
  await page.mouse.move(CENTRE[0] + dx, CENTRE[1] + dy, { steps: STEPS })
}

/** Moves one finger along each stroke, all at once. Playwright itself can only tap. */
async function touch(page: Page, strokes: Stroke[]): Promise<void> {
  const session = await page.context().newCDPSession(page)
  for (let step = 0; step <= STEPS; step++) {
    const touchPoints = strokes.map(([from, to], id) => ({
      id,
      x: from[0] + ((to[0] - from[0]) * step) / STEPS,
      y: from[1] + ((to[1] - from[1]) * step) / STEPS,
    }))
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints })
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await session.detach()
}

export function swipe(page: Page, dx: number, dy: number): Promise<void> {
  return touch(page, [[CENTRE, [CENTRE[0] + dx, CENTRE[1] + dy]]])
}

/** Takes two fingers from one gap to another, in pixels, about the centre. */
export function pinch(page: Page, fromGap: number, toGap: number): Promise<void> {
  const finger = (side: number, gap: number): Point => [CENTRE[0] + (side * gap) / 2, CENTRE[1]]
  return touch(
    page,
    [-1, 1].map((side) => [finger(side, fromGap), finger(side, toGap)]),
  )
}
