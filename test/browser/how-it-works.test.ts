import type { Page } from 'playwright'
import { expect } from 'vitest'
import { test } from './support/test'

/** The pixel that the story prints, and the middle of the pink dot that the GPU drew, in one frame. */
function printedAndDrawn(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame)
    const { offsetLeft, offsetTop, clientWidth, clientHeight } =
      document.querySelector<HTMLElement>('.how-picture')!
    const pen = new OffscreenCanvas(clientWidth, clientHeight).getContext('2d', { willReadFrequently: true })!
    pen.drawImage(window.stage!.three().gl.domElement, -offsetLeft, -offsetTop)
    const { data } = pen.getImageData(0, 0, clientWidth, clientHeight)
    const pink = [...Array(data.length / 4).keys()].filter((i) => data[4 * i] - data[4 * i + 1] > 150)
    const mean = (of: (i: number) => number) => pink.reduce((sum, i) => sum + of(i) + 0.5, 0) / pink.length
    const result = document.querySelector('[data-space=Screen] .how-vector')!
    return {
      printed: [...result.childNodes].map(({ textContent }) => textContent),
      drawn: pink.length ? [mean((i) => i % clientWidth), mean((i) => Math.floor(i / clientWidth))] : null,
    }
  })
}

test('the last step is where the vertex is drawn, through every pose and lens', async ({ story, page }) => {
  await story.open('how-a-camera-works--perspective')
  const changes = [
    {},
    { x: -3, y: 5, z: 3, yaw: 105, pitch: -25, roll: 20 },
    { fov: 55 },
    { projection: 'orthographic' },
  ]
  for (const args of changes) {
    await story.setArgs(args)
    const { printed, drawn } = await printedAndDrawn(page)
    const miss = Math.hypot(Number(printed[0]) - drawn![0], Number(printed[1]) - drawn![1])
    expect(miss, JSON.stringify({ args, printed, drawn })).toBeLessThan(0.75)
  }
})

test('a vertex that is called clipped is not drawn', async ({ story, page }) => {
  await story.open('how-a-camera-works--perspective')
  for (const args of [{ far: 5 }, { near: 10, far: 12 }, { near: 1, yaw: -90 }]) {
    await story.setArgs(args)
    expect(await printedAndDrawn(page)).toEqual({ printed: ['clipped'], drawn: null })
  }
})
