import { readFileSync } from 'node:fs'
import type { Page } from 'playwright'
import { ACESFilmicToneMapping, Vector3 } from 'three'
import { expect } from 'vitest'
import { CENTRE, drag, lockPointer, moveMouse, wheel } from './support/gestures'
import type { StoryPage, View } from './support/StoryPage'
import { test } from './support/test'

/** Where the visible objects of this name are, raised by `height`: in the world, and on screen from -1 to 1. */
async function find(page: Page, name: string, height = 0) {
  const found = await page.evaluate(
    async ({ name, height }) => {
      await new Promise(requestAnimationFrame)
      const { scene, camera } = window.stage!.three()
      const shown = scene.getObjectsByProperty('name', name).filter(({ visible }) => visible)
      return shown.map((object) => {
        const at = object.getWorldPosition(camera.position.clone())
        at.y += height
        return { id: object.id, world: at.toArray(), screen: at.project(camera).toArray() }
      })
    },
    { name, height },
  )
  return found.map(({ id, world, screen }) => ({
    id,
    world: new Vector3(...world),
    screen: new Vector3(...screen),
  }))
}

const isOnScreen = ({ screen }: { screen: Vector3 }) => [...screen].every((part) => Math.abs(part) < 1)

/** `StoryPage.until`, for a condition that has to ask the page. */
async function until(story: StoryPage, condition: () => Promise<boolean>): Promise<void> {
  const deadline = (await story.view()).seconds + 15
  while (!(await condition())) {
    if ((await story.view()).seconds > deadline) throw new Error(`Never true: ${condition}`)
  }
}

test('lock-on: frames the foe while the hero circles, changes foe, and keeps the view on letting go', async ({
  story,
  page,
}) => {
  await story.open('recipes-action-adventure-lock-on--play')
  const marked = async () => (await find(page, 'marker', -1.15))[0]!
  const isFramed = async () => {
    const { x, y } = (await marked()).screen
    return Math.hypot(x - 0.15, y - 0.25) < 0.15
  }
  await page.keyboard.press('KeyQ')
  await story.frames(2)
  await until(story, isFramed)

  const start = await story.view()
  await story.holdUntil('KeyD', ({ forward }) => forward.angleTo(start.forward) > 0.5)
  const first = await marked()
  expect(isOnScreen(first)).toBe(true)

  await page.keyboard.press('KeyE')
  await until(story, async () => (await marked()).id !== first.id && (await isFramed()))

  const locked = await story.view()
  await page.keyboard.press('KeyQ')
  const free = await story.until(({ fov }) => fov === 60)
  expect(await find(page, 'marker')).toEqual([])
  expect(free.forward.angleTo(locked.forward)).toBeLessThan(0.3)
})

test('survival horror: one held key walks through two cuts, and no camera moves', async ({ story, page }) => {
  await story.open('recipes-survival-horror-house--play')
  const spots = new Set<string>()
  await story.holdUntil('KeyW', ({ position, player }) => {
    spots.add([...position].map((part) => part.toFixed(2)).join(' '))
    return player.z > 16.5
  })
  expect([...spots].slice(0, 2)).toEqual(['4.30 4.20 -4.40', '0.90 0.70 17.00'])
  expect(spots.size).toBeGreaterThan(2)
  expect(spots.size).toBeLessThanOrEqual(4)
  expect((await find(page, 'robot', 1)).map(isOnScreen)).toEqual([true])
})

test('platformer: leads the run, sits out a jump, and rises on landing higher', async ({ story, page }) => {
  await story.open('recipes-side-scrolling-platformer--play')
  const start = await story.view()
  await story.holdUntil('Space', ({ player }) => player.y > 0.5)
  await story.until(({ position, player }) => {
    expect(position.y).toBeCloseTo(start.position.y, 3)
    return player.y === 0
  })

  await page.keyboard.down('KeyD')
  await story.until(({ position, player }) => position.x > player.x + 1)
  await story.holdUntil('Space', ({ position }) => position.y > start.position.y + 0.5)
})

test('shooter: the mouse aims, the sights zoom, and a shot hits what is under the crosshair', async ({
  story,
  page,
}) => {
  await story.open('recipes-over-the-shoulder-shooter--play')
  await lockPointer(page)
  const start = await story.view()
  await moveMouse(page, 20, 0)
  const turned = await story.until(({ yaw }) => yaw < start.yaw - 0.01)
  const radiansPerPixel = (start.yaw - (await story.view()).yaw) / 20

  await page.keyboard.down('Shift')
  const aimed = await story.until(({ fov }) => fov === 36)
  expect(aimed.forward.angleTo(turned.forward)).toBeLessThan(0.05)
  await page.keyboard.up('Shift')
  await story.until(({ fov }) => fov === 60)

  const mouse = [CENTRE[0] + 20, CENTRE[1]] as [number, number]
  const drone = async () => (await find(page, 'drone'))[0]!
  const target = await drone()
  await until(story, async () => {
    const { position, yaw, pitch } = await story.view()
    const way = target.world.clone().sub(position).normalize()
    const [right, down] = [yaw - Math.atan2(way.x, way.z), pitch - Math.asin(way.y)]
    mouse[0] += Math.round(right / radiansPerPixel)
    mouse[1] += Math.round(down / radiansPerPixel)
    await page.mouse.move(...mouse, { steps: 3 })
    return Math.hypot(right, down) < 0.01
  })
  await page.mouse.down()
  await until(story, async () => (await find(page, 'drone')).every(({ id }) => id !== target.id))

  const sideOf = ({ position, player, right }: View) => position.clone().sub(player).dot(right)
  expect(sideOf(await story.view())).toBeGreaterThan(0.7)
  await page.keyboard.press('KeyQ')
  await story.until((view) => sideOf(view) < -0.7)
})

test('kart: does not swing in reverse, widens with speed, and looks back', async ({ story, page }) => {
  await story.open('recipes-kart-chase--play')
  const start = await story.view()
  const reversed = await story.holdUntil('KeyS', ({ player }) => player.distanceTo(start.player) > 3)
  expect(reversed.forward.angleTo(start.forward)).toBeLessThan(0.05)

  await page.keyboard.down('KeyW')
  const fast = await story.until(({ fov }) => fov > start.fov + 7)
  expect(fast.distance).toBeGreaterThan(start.distance + 0.3)
  await story.holdUntil('KeyQ', ({ forward }) => forward.dot(fast.forward) < -0.8)
  await story.until(({ forward }) => forward.dot(fast.forward) > 0.9)
})

test('brawler: keeps everyone on screen, and closes in when a fighter is out', async ({ story, page }) => {
  await story.open('recipes-arena-brawler--play')
  const start = await story.view()
  let widest = start
  await page.keyboard.down('KeyA')
  await until(story, async () => {
    const fighters = await find(page, 'fighter', 0.9)
    expect(fighters.every(isOnScreen)).toBe(true)
    widest = await story.view()
    return fighters.length === 3
  })
  await page.keyboard.up('KeyA')
  expect(widest.position.z).toBeGreaterThan(start.position.z + 0.5)
  await story.until(({ position }) => position.z < widest.position.z - 1)
  await until(story, async () => (await find(page, 'fighter', 0.9)).filter(isOnScreen).length === 4)
})

test('strategy: a click orders, a drag holds the ground, the wheel zooms to it, and Q turns a step', async ({
  story,
  page,
}) => {
  await story.open('recipes-strategy-map--play')
  const flag = async () => (await find(page, 'flag'))[0]!
  const flagIsAt = async ([x, y]: readonly [number, number]) => {
    const { screen } = await flag()
    return Math.hypot((1 + screen.x) * CENTRE[0] - x, (1 - screen.y) * CENTRE[1] - y) < 3
  }
  expect(await flagIsAt(CENTRE)).toBe(false)
  await page.mouse.click(...CENTRE)
  await until(story, () => flagIsAt(CENTRE))
  const ordered = await flag()

  const dropped = [CENTRE[0] + 120, CENTRE[1] + 50] as const
  await drag(page, 120, 50)
  await until(story, () => flagIsAt(dropped))
  expect((await flag()).world).toEqual(ordered.world)

  const far = await story.view()
  await wheel(page, -3, dropped)
  const near = await story.rest()
  expect(near.position.y).toBeLessThan(far.position.y - 3)
  expect(await flagIsAt(dropped)).toBe(true)

  await story.holdUntil('KeyQ', ({ right }) => right.angleTo(near.right) > 0.05)
  await story.until(({ right }) => Math.abs(right.angleTo(near.right) - Math.PI / 4) < 1e-3)
})

test('co-op: the screen splits between the players as they part, and joins as they meet', async ({
  story,
  page,
}) => {
  await story.open('recipes-two-player-co-op--play')
  /** The colours in the middle of the screen, and of the lawn on each side. */
  const look = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame)
      const { domElement } = window.stage!.three().gl
      const { width, height } = domElement
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
      pen.drawImage(domElement, 0, 0)
      const pixel = (x: number, y: number) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join()
      return {
        middle: pixel(width / 2, height / 2),
        left: pixel(0.1 * width, 0.62 * height),
        right: pixel(0.9 * width, 0.62 * height),
      }
    })
  // As in a default canvas.
  await page.evaluate(
    (mapping) => void (window.stage!.three().gl.toneMapping = mapping),
    ACESFilmicToneMapping,
  )
  const DIVIDER = '38,48,67'
  const together = await look()
  expect(together.middle).not.toBe(DIVIDER)

  const run = async (keys: string[], condition: () => Promise<boolean>) => {
    for (const key of keys) await page.keyboard.down(key)
    await until(story, condition)
    for (const key of keys) await page.keyboard.up(key)
  }
  await run(['KeyA', 'ArrowRight'], async () => (await look()).middle === DIVIDER)
  const [[red], [blue]] = [await find(page, 'player 1'), await find(page, 'player 2')]
  expect(red!.world.x).toBeLessThan(-3)
  expect(blue!.world.x).toBeGreaterThan(3)
  // One half is drawn off screen first, and must come back in the same colours.
  const apart = await look()
  expect(apart.left).toBe(apart.right)
  // A picture can be drawn whole and still be lost on its way to the screen. A blank one packs into far fewer bytes.
  const sizes: number[] = []
  for (let i = 0; i < 20; i++) sizes.push((await page.screenshot()).length)
  expect(Math.min(...sizes)).toBeGreaterThan(0.6 * Math.max(...sizes))

  await run(['KeyD', 'ArrowLeft'], async () => (await look()).middle !== DIVIDER)
})

test("a recipe's page shows its camera file as it is, and the five heads", async ({ story, page }) => {
  await story.open('recipes-kart-chase--docs', { viewMode: 'docs' })
  const source = readFileSync('stories/recipes/kart/KartCamera.tsx', 'utf8').trim()
  await expect.poll(() => page.locator('pre.prismjs').first().textContent(), { timeout: 60_000 }).toBe(source)
  expect(await page.locator('.sbdocs-content h2').count()).toBe(1 + 5)
})
