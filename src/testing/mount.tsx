import { advance, type Catalogue, createRoot, events, extend, type RootState } from '@react-three/fiber'
import { Component, type ReactNode, Suspense, useEffect } from 'react'
import * as THREE from 'three'
import { usePlayerStore } from '../stores/player.js'
import { useCameraSettings } from '../stores/settings.js'
import { createInput, type TestInput } from './input.js'

export interface MountOptions {
  /** In CSS pixels. @default 800 */
  width?: number
  /** @default 600 */
  height?: number
  /** @default 1 */
  pixelRatio?: number
}

export interface HeadlessCanvas {
  /** R3F's default camera, as last drawn. */
  readonly camera: RootState['camera']
  readonly state: RootState
  readonly element: HTMLCanvasElement
  readonly input: TestInput
  /** How many times the scene has been drawn. */
  readonly draws: number
  /** Runs one frame of `dt` seconds. */
  step(dt?: number): void
  /** Runs `seconds` of frames, calling `each` before every one with the time at its end. */
  advance(seconds: number, options?: { fps?: number; each?: (time: number) => void }): void
  /** Replaces the tree. Rejects with whatever it throws. */
  render(children: ReactNode): Promise<void>
  resize(width: number, height: number): void
  unmount(): Promise<void>
}

class Boundary extends Component<
  { children: ReactNode; onError: (error: unknown) => void },
  { failed: boolean }
> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error)
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children
  }
}

/** Reports that the siblings before it have run their effects. R3F 9.0 has no `flushSync`. */
function Committed({ onCommit }: { onCommit: () => void }): null {
  useEffect(onCommit, [onCommit])
  return null
}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

function resetStores(): void {
  const player = usePlayerStore.getInitialState()
  usePlayerStore.setState(player, true)
  player.setPose([0, 0, 0], [0, 0, 0, 1])
  player.velocity.set(0, 0, 0)
  player.up.copy(THREE.Object3D.DEFAULT_UP)
  useCameraSettings.setState(useCameraSettings.getInitialState(), true)
}

/**
 * Mounts `children` in a real R3F root with no GPU, whose time moves only when told to. It resets the default
 * stores first, and needs a DOM such as happy-dom or jsdom.
 */
export async function mountCanvas(children: ReactNode, options: MountOptions = {}): Promise<HeadlessCanvas> {
  let { width = 800, height = 600 } = options
  let draws = 0
  let time = 0
  const errors: unknown[] = []
  const undo: (() => void)[] = []
  resetStores()
  extend(THREE as unknown as Catalogue)

  const holder = document.body.appendChild(document.createElement('div'))
  const element = holder.appendChild(document.createElement('canvas'))
  element.getBoundingClientRect = () => new DOMRect(0, 0, width, height)
  const ignore = (): void => {}
  const gl = {
    domElement: element,
    xr: Object.assign(new THREE.EventDispatcher(), { isPresenting: false }),
    ...{
      setSize: ignore,
      setPixelRatio: ignore,
      setViewport: ignore,
      setScissor: ignore,
      setScissorTest: ignore,
    },
    ...{ getClearColor: ignore, getClearAlpha: ignore, setClearColor: ignore, clear: ignore },
    getPixelRatio: () => options.pixelRatio ?? 1,
    getDrawingBufferSize: (out: THREE.Vector2) => out.set(width, height),
    getContextAttributes: ignore,
    setRenderTarget: ignore,
    render(scene: THREE.Scene, camera: THREE.Camera) {
      draws++
      scene.updateMatrixWorld()
      camera.updateMatrixWorld()
    },
  }
  const root = createRoot(element)
  await root.configure({
    gl,
    events,
    frameloop: 'never',
    dpr: options.pixelRatio ?? 1,
    size: { width, height, top: 0, left: 0 },
  })
  const store = root.render(null)

  async function commit(next: ReactNode): Promise<void> {
    await new Promise<void>((resolve) =>
      root.render(
        <>
          <Boundary onError={(error) => errors.push(error)}>
            <Suspense>{next}</Suspense>
          </Boundary>
          <Committed onCommit={resolve} />
        </>,
      ),
    )
    await nextTask()
  }

  const canvas: HeadlessCanvas = {
    element,
    input: createInput(element, undo),
    get camera() {
      return store.getState().camera
    },
    get state() {
      return store.getState()
    },
    get draws() {
      return draws
    },
    step: (dt = 1 / 60) => advance((time += dt), true, store.getState()),
    advance(seconds, { fps = 60, each } = {}) {
      const frames = Math.max(1, Math.round(seconds * fps))
      for (let frame = 1; frame <= frames; frame++) {
        each?.((seconds * frame) / frames)
        canvas.step(seconds / frames)
      }
    },
    async render(next) {
      await commit(next)
      if (errors.length > 0) throw errors.splice(0)[0]
    },
    resize(newWidth, newHeight) {
      store.getState().setSize((width = newWidth), (height = newHeight))
    },
    async unmount() {
      await commit(null)
      root.unmount()
      await nextTask()
      for (const step of undo.splice(0).reverse()) step()
      holder.remove()
    },
  }
  await canvas.render(children).catch(async (error: unknown) => {
    await canvas.unmount()
    throw error
  })
  return canvas
}
