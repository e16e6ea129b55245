import type { Page } from 'playwright'
import { Vector3 } from 'three'
import type {} from '../../../stories/scene/Probe'

export interface Picture {
  width: number
  height: number
  /** Red, green, blue and alpha, row by row from the top. */
  pixels: Uint8Array
}

export interface Frame extends Picture {
  orthographic: boolean
  /** Whether R3F found an object that sets the cursor: on the pink thing in the picture, and at points round it. */
  pointer: { on: boolean; beside: boolean }
}

/** Makes every frame count as `seconds`, however long it takes. R3F's own loop goes on, and so does React's. */
export async function fixFrameTime(page: Page, seconds: number): Promise<void> {
  await page.evaluate((seconds) => void (window.stage!.three().clock.getDelta = () => seconds), seconds)
}

/** Where the camera was, and which way it looked, in consecutive frames. The key with this `code` follows the first. */
export async function trace(page: Page, count: number, code?: string) {
  const matrices = await page.evaluate(
    async ({ code, count }) => {
      const matrices = []
      for (let n = 0; n < count; n++) {
        await new Promise(requestAnimationFrame)
        matrices.push(window.stage!.three().camera.matrixWorld.toArray())
        if (n === 0 && code)
          document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }))
      }
      return matrices
    },
    { code, count },
  )
  return matrices.map((matrix) => ({
    position: new Vector3().fromArray(matrix, 12),
    forward: new Vector3().fromArray(matrix, 8).negate(),
  }))
}

/** Records consecutive frames as they were drawn, and presses the key with this `code` after the first. */
export function film(page: Page, code: string, count: number): Promise<Frame[]> {
  return page.evaluate(
    async ({ code, count }) => {
      const { three } = window.stage!
      const canvas = three().gl.domElement
      const { width, height } = canvas
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!

      const hits = ([clientX, clientY]: number[]) => {
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, bubbles: true }))
        return three().internal.hovered.size > 0
      }
      // By its pixels and not through the camera, which is what is on trial.
      const pointAtPink = (pixels: Uint8ClampedArray) => {
        const xs: number[] = []
        const ys: number[] = []
        for (let i = 0; i < width * height; i++) {
          const [red, green, blue] = [pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2]]
          if (red - green < 70 || blue - green < 40) continue
          xs.push(i % width)
          ys.push(Math.floor(i / width))
        }
        if (xs.length === 0) return { on: false, beside: false }
        const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), ys[0], ys[ys.length - 1]]
        const [x, y] = [(left + right) / 2, (top + bottom) / 2]
        const gap = 4
        const beside = [
          [left - gap, y],
          [right + gap, y],
          [x, top - gap],
          [x, bottom + gap],
        ].some(hits)
        return { on: hits([x, y]), beside }
      }

      const frames = []
      for (let n = 0; n < count; n++) {
        // This callback follows R3F's in the same frame, while the drawing buffer still holds the picture.
        await new Promise(requestAnimationFrame)
        pen.clearRect(0, 0, width, height)
        pen.drawImage(canvas, 0, 0)
        const { data } = pen.getImageData(0, 0, width, height)
        frames.push({
          data,
          orthographic: 'isOrthographicCamera' in three().camera,
          pointer: pointAtPink(data),
        })
        if (n === 0) canvas.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }))
      }
      return frames.map(({ data, ...frame }) => ({ ...frame, width, height, pixels: new Uint8Array(data) }))
    },
    { code, count },
  )
}

/** The mean change of a colour channel from one picture to another, from 0 to 255. */
export function difference(a: Picture, b: Picture): number {
  let sum = 0
  for (let i = 0; i < a.pixels.length; i++) sum += Math.abs(a.pixels[i] - b.pixels[i])
  return sum / (3 * a.width * a.height)
}
