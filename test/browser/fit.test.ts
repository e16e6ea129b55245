import type { Page } from 'playwright'
import { expect } from 'vitest'
import { CENTRE, drag } from './support/gestures'
import { test } from './support/test'

type Colour = number[]
/** Left, top, width and height, in pixels. */
type Box = [number, number, number, number]

/** The colours of a part of the canvas, row by row, as the next frame draws it. */
async function coloursIn(page: Page, box: Box): Promise<Colour[]> {
  const bytes = await page.evaluate(async ([left, top, width, height]) => {
    await new Promise(requestAnimationFrame)
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
    pen.drawImage(window.stage!.three().gl.domElement, -left, -top)
    return [...pen.getImageData(0, 0, width, height).data]
  }, box)
  return Array.from({ length: bytes.length / 4 }, (_, i) => bytes.slice(4 * i, 4 * i + 3))
}

const count = async (page: Page, box: Box, matches: (colour: Colour) => boolean) =>
  (await coloursIn(page, box)).filter(matches).length
const isRed = ([red, green, blue]: Colour) => red > green + 40 && Math.abs(green - blue) < 40
const isBlue = ([red, green, blue]: Colour) => blue > red + 90 && blue > green + 50

for (const engine of ['rapier', 'ecctrl']) {
  test(`the ${engine} character runs by KeyboardControls, and Rapier's walls stop its camera`, async ({
    story,
    page,
  }) => {
    // ecctrl takes one short step a frame, so a small picture gets it there sooner.
    await page.setViewportSize({ width: 160, height: 100 })
    await story.open(`works-with-${engine}--character`)
    await story.setArgs({ recenter: false })
    await story.until(({ distance }) => distance > 4)
    await story.holdUntil('KeyS', ({ player }) => player.z < -3)
    await story.play(1)
    const { player, position } = await story.view()
    expect(Math.abs(player.x)).toBeLessThan(0.5)
    expect(Math.abs(player.y)).toBeLessThan(0.15)
    // The wall's face is at z = -6.8, and the camera would like to be almost 5 m behind the player.
    expect(position.z).toBeGreaterThan(-6.8)
    expect(position.z).toBeLessThan(-6.2)
  })
}

/** The furthest, in pixels, that a label is from its pin over some frames of a turning camera. */
function worstSwim(page: Page): Promise<number> {
  return page.evaluate(async ([x, y]) => {
    const { camera, gl, scene, size } = window.stage!.three()
    const send = (type: string, clientX: number, buttons: number) =>
      gl.domElement.dispatchEvent(
        new PointerEvent(type, {
          clientX,
          clientY: y,
          buttons,
          pointerId: 1,
          pointerType: 'mouse',
          bubbles: true,
        }),
      )
    const label = [...document.querySelectorAll('.name-tag')].find(
      ({ textContent }) => textContent === 'Arch',
    )!
    let worst = 0
    send('pointerdown', x, 1)
    for (let frame = 1; frame <= 4; frame++) {
      send('pointermove', x + 10 * frame, 1)
      await new Promise(requestAnimationFrame)
      const pin = scene.getObjectByName('Arch')!.position.clone().project(camera)
      const { left, width } = label.getBoundingClientRect()
      worst = Math.max(worst, Math.abs(left + width / 2 - ((1 + pin.x) * size.width) / 2))
    }
    send('pointerup', x + 40, 0)
    return worst
  }, CENTRE)
}

test("drei's Html labels swim behind a turning camera, but not in AfterCamera", async ({ story, page }) => {
  await story.open('works-with-drei-html--labels')
  expect(await page.locator('.name-tag').count()).toBe(5)
  expect(await worstSwim(page)).toBeLessThan(0.1)
  await story.setArgs({ afterCamera: false })
  expect(await worstSwim(page)).toBeGreaterThan(5)
})

test("a drag in one of drei's Views turns that picture alone", async ({ story, page }) => {
  await story.open('works-with-drei-view--two-views')
  const horizon: Box = [0, 60, 120, 60]
  const face: Box = [470, 100, 90, 70]
  const isEye = ([red, green, blue]: Colour) => red < 130 && green > 230 && blue > 240
  const seesEyes = async () => {
    // The robot blinks.
    const first = await count(page, face, isEye)
    await story.play(0.2)
    return first + (await count(page, face, isEye)) > 0
  }
  const before = await coloursIn(page, horizon)

  await drag(page, -200, 0)
  await story.frames(2)
  const turned = await coloursIn(page, horizon)
  expect(turned).not.toEqual(before)
  expect(await seesEyes()).toBe(true)

  await page.mouse.move(630, 200)
  await page.mouse.down()
  await page.mouse.move(130, 200)
  await page.mouse.up()
  await story.frames(2)
  expect(await seesEyes()).toBe(false)
  expect(await coloursIn(page, horizon)).toEqual(turned)
})

test('WebGPURenderer fades a collider, and draws the debug inset beside the picture', async ({
  story,
  page,
}) => {
  await story.open('works-with-webgpurenderer--fading&globals=debug:on')
  await story.play(0.5)
  expect(await page.evaluate(() => 'isWebGPURenderer' in window.stage!.three().gl)).toBe(true)
  const middle: Box = [280, 170, 80, 120]
  expect(await count(page, middle, isRed)).toBeGreaterThan(200)

  const { x, y, width, height } = (await page.locator('[data-camera-debug=inset]').boundingBox())!
  const isFrustum = ([red, green, blue]: Colour) => red > 235 && green > 150 && green < 215 && blue < 130
  expect(await count(page, [x, y, width / 3, height].map(Math.round) as Box, isFrustum)).toBeGreaterThan(20)
})

test('WebGPURenderer draws the first pane on top, with the hoarding faded there alone', async ({
  story,
  page,
}) => {
  await story.open('works-with-webgpurenderer--split')
  await story.play(0.5)
  const top: Box = [280, 85, 80, 70]
  const bottom: Box = [280, 250, 80, 80]
  expect(await count(page, top, isRed)).toBeGreaterThan(50)
  expect(await count(page, top, isBlue)).toBe(0)
  expect(await count(page, bottom, isRed)).toBe(0)
  expect(await count(page, bottom, isBlue)).toBeGreaterThan(500)
})
