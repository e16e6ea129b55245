import type { Page } from 'playwright'
import { type OrthographicCamera, type PerspectiveCamera, Vector3, type Vector3Tuple } from 'three'
import type {} from '../../../stories/scene/Probe'

/** The camera that drew the last frame, and the player. */
export interface View {
  position: Vector3
  forward: Vector3
  right: Vector3
  yaw: number
  pitch: number
  orthographic: boolean
  /** Degrees, for a perspective camera. */
  fov: number
  /** World units, for an orthographic camera. */
  height: number
  player: Vector3
  playerHeading: number
  /** From the camera to the player's feet. */
  distance: number
  seconds: number
}

type Args = Record<string, unknown>

interface StorybookWindow {
  __STORYBOOK_ADDONS_CHANNEL__: {
    emit(event: string, payload: unknown): void
    once(event: string, listener: () => void): void
  }
}

/** How long, in the scene's own time, a condition may take to come true. */
const PATIENCE_SECONDS = 15

/** Plays one story. Every wait counts the scene's frames or time, so a slow machine only takes longer. */
export class StoryPage {
  private id = ''

  constructor(private readonly page: Page) {}

  async open(id: string, { viewMode = 'story', autopilot = false } = {}): Promise<void> {
    this.id = id
    await this.page.goto(`iframe.html?id=${id}&viewMode=${viewMode}&autopilot=${autopilot ? 'on' : 'off'}`)
    await this.page.waitForFunction(
      () => (window.stage?.frames ?? 0) >= 3 || document.body.classList.contains('sb-show-errordisplay'),
    )
    const error = this.page.locator('.sb-show-errordisplay #error-message')
    if (await error.count()) throw new Error(`${id} did not render: ${await error.textContent()}`)
  }

  /** Changes args as the Controls panel does. */
  async setArgs(updatedArgs: Args, storyId = this.id): Promise<void> {
    await this.page.evaluate(
      (payload) =>
        new Promise<void>((resolve) => {
          const channel = (window as unknown as StorybookWindow).__STORYBOOK_ADDONS_CHANNEL__
          channel.once('storyArgsUpdated', () => resolve())
          channel.emit('updateStoryArgs', payload)
        }),
      { storyId, updatedArgs },
    )
    await this.frames(2)
  }

  async frames(count: number): Promise<void> {
    const end = await this.page.evaluate((count) => window.stage!.frames + count, count)
    await this.page.waitForFunction((end) => window.stage!.frames >= end, end)
  }

  async play(seconds: number): Promise<void> {
    const end = await this.page.evaluate((seconds) => window.stage!.seconds + seconds, seconds)
    await this.page.waitForFunction((end) => window.stage!.seconds >= end, end)
  }

  /** Reads the scene after the next frame. */
  async view(): Promise<View> {
    const { matrix, feet, facing, ...lens } = await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame)
      const { three, player, seconds } = window.stage!
      const camera = three().camera
      const { position, quaternion } = player.getState()
      return {
        matrix: camera.matrixWorld.toArray(),
        orthographic: (camera as OrthographicCamera).isOrthographicCamera === true,
        fov: (camera as PerspectiveCamera).fov,
        height: 2 / camera.projectionMatrix.elements[5],
        feet: position.toArray(),
        facing: position.clone().set(0, 0, 1).applyQuaternion(quaternion).toArray(),
        seconds,
      }
    })
    const position = new Vector3().fromArray(matrix, 12)
    const forward = new Vector3().fromArray(matrix, 8).negate()
    const player = new Vector3(...feet)
    return {
      ...lens,
      position,
      forward,
      right: new Vector3().fromArray(matrix, 0),
      yaw: Math.atan2(forward.x, forward.z),
      pitch: Math.asin(forward.y),
      player,
      playerHeading: Math.atan2(facing[0], facing[2]),
      distance: position.distanceTo(player),
    }
  }

  /** Plays until `condition` holds, and returns the view that met it. */
  async until(condition: (view: View) => boolean): Promise<View> {
    let view = await this.view()
    const deadline = view.seconds + PATIENCE_SECONDS
    while (!condition(view)) {
      if (view.seconds > deadline) throw new Error(`Never true: ${condition}\n${JSON.stringify(view)}`)
      view = await this.view()
    }
    return view
  }

  async holdUntil(key: string, condition: (view: View) => boolean): Promise<View> {
    await this.page.keyboard.down(key)
    const view = await this.until(condition)
    await this.page.keyboard.up(key)
    return view
  }

  /** Plays until the camera and the player have stopped. */
  async rest(): Promise<View> {
    const state = ({ position, forward, player, height }: View) => [
      ...position,
      ...forward,
      ...player,
      height,
    ]
    let anchor = await this.view()
    return this.until((view) => {
      const before = state(anchor)
      if (state(view).some((value, index) => Math.abs(value - before[index]!) > 1e-3)) anchor = view
      return view.seconds - anchor.seconds > 0.3
    })
  }

  /** Presses one of the player's keys, which ends any automatic play, and waits for rest. */
  async takeOver(): Promise<View> {
    await this.page.keyboard.press('Space')
    return this.rest()
  }

  /** The number of distinct colours that the canvas shows: 1 when it is blank. */
  colourCount(): Promise<number> {
    return this.page.evaluate(async () => {
      // This callback follows R3F's in the same frame, while the drawing buffer still holds the picture.
      await new Promise(requestAnimationFrame)
      const pen = new OffscreenCanvas(160, 100).getContext('2d', { willReadFrequently: true })!
      pen.drawImage(window.stage!.three().gl.domElement, 0, 0, 160, 100)
      return new Set(new Uint32Array(pen.getImageData(0, 0, 160, 100).data.buffer)).size
    })
  }

  /** The red, green and blue, from 0 to 255, of the pixel that a point in the world falls on. */
  colourAt(point: Vector3Tuple): Promise<number[]> {
    return this.page.evaluate(async (point) => {
      await new Promise(requestAnimationFrame)
      const { camera, gl } = window.stage!.three()
      const { x, y } = camera.position.clone().fromArray(point).project(camera)
      if (Math.max(Math.abs(x), Math.abs(y)) >= 1) throw new Error(`${point} is off the screen`)
      const { width, height } = gl.domElement
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
      pen.drawImage(gl.domElement, -Math.floor((width * (1 + x)) / 2), -Math.floor((height * (1 - y)) / 2))
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]
    }, point)
  }
}
