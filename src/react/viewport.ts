import { addAfterEffect, type RootState, type RootStore, useStore } from '@react-three/fiber'
import { createContext, useContext, useLayoutEffect } from 'react'
import { Director } from '../core/direction/director.js'
import type { Shot } from '../core/shot.js'
import { Flatten } from '../core/stages/flatten.js'
import { readShot } from '../core/three-camera.js'
import { Devices } from '../input/devices.js'
import type { HeldInput } from '../input/feed.js'
import { type CameraSettingsStore, useCameraSettings } from '../stores/settings.js'
import { DefaultCamera } from './default-camera.js'
import { rootOf, SLOT, subscribeInSlot } from './frame-slots.js'

const ORDINARY_FRAME = 1 / 60

/** Joins a director to an R3F canvas or view: its frames, its size, its devices and its default camera. */
export class Viewport {
  readonly director = new Director()
  readonly store: RootStore
  devices: Devices | null = null
  /** In force until a camera is live. */
  settings: CameraSettingsStore = useCameraSettings
  held: HeldInput | undefined
  /** The viewport that holds the scene's colliders: itself, unless it is a pane. */
  host: Viewport = this
  /** Gives a pane's director what it needs for this viewport's colliders. */
  equip: ((director: Director) => void) | undefined
  protected slot: number = SLOT.camera
  readonly #camera = new DefaultCamera()
  #users = 0
  #stopUndressing: (() => void) | null = null
  #close: (() => void) | null = null
  /** Whether a frame has been asked for since the last one began. If not, the canvas may have been at rest. */
  #awake = true
  // What follows is noted when R3F's state changes, which is cheaper than reading it in every frame.
  #onDemand = false
  #internal: RootState['internal']
  #xr: { isPresenting: boolean } | undefined
  /** A view's element. Its own `size` is only what it was at first. */
  #tracked: HTMLElement | undefined

  constructor(store: RootStore) {
    this.store = store
    this.director.readView = (shot) => {
      if (readShot(store.getState().camera, shot).lens.orthographic) this.director.stage(Flatten)
    }
    this.director.wake = () => {
      if (this.#onDemand) store.getState().invalidate()
    }
    this.#internal = store.getState().internal
  }

  /** Keeps it running until the returned function is called. */
  retain(): () => void {
    this.#users++
    this.#close ??= this.#open()
    return () => {
      this.#users--
      // One camera may replace another within a commit, and pointer lock has to survive that.
      queueMicrotask(() => {
        if (this.#users > 0) return
        this.#close?.()
        this.#close = null
      })
    }
  }

  #open(): () => void {
    const { store } = this
    const leaveFrame = subscribeInSlot(store, this.slot, { current: this.#frame })
    const unsubscribe = store.subscribe(this.#connect)
    this.#connect(store.getState())
    return () => {
      leaveFrame()
      unsubscribe()
      this.devices?.disconnect()
      this.devices = null
      this.#endDressing()
      this.director.undress()
      this.director.stop()
      this.#camera.restore(store.getState())
    }
  }

  readonly #connect = ({ events, gl, previousRoot, scene, size, viewport }: RootState): void => {
    const root = rootOf(this.store).getState()
    const element = (events.connected || gl.domElement) as HTMLElement | undefined
    this.#onDemand = root.frameloop === 'demand'
    this.#internal = root.internal
    this.#xr = gl.xr
    this.#tracked =
      previousRoot && element?.ownerDocument && element !== root.events.connected ? element : undefined
    this.director.scene = scene
    this.director.context.viewport.pixelRatio = viewport.dpr
    if (!this.#tracked && this.host === this) this.resize(size)
    if (element === this.devices?.element) return
    this.devices?.disconnect()
    this.devices = element?.ownerDocument ? this.createDevices(element) : null
  }

  readonly #frame = (state: RootState, delta: number): void => {
    const { director } = this
    if (this.#xr?.isPresenting) {
      // The player may be anywhere by the time that it ends.
      director.live?.snap()
      return this.#camera.invalidate()
    }

    // After a rest, R3F's delta is the length of the rest.
    const seconds = this.#onDemand && !this.#awake && delta > ORDINARY_FRAME ? ORDINARY_FRAME : delta
    // A frame that is advanced by hand may skip R3F's after-effects.
    if (this.#stopUndressing) director.undress()
    this.prepare()
    director.context.settings = (director.live?.settings ?? this.settings).getState()
    this.devices?.collect(seconds, this.held)
    this.show(director.update(seconds), state)
    if (!director.context.settled) director.wake()
    this.#awake = this.#internal.frames > 1
  }

  protected createDevices(element: HTMLElement): Devices {
    return new Devices(this.director, element)
  }

  protected show(shot: Shot | null, state: RootState): void {
    if (shot) this.#camera.write(shot, state)
    // The renderer does this itself, so it is only for callbacks that come between.
    const { subscribers } = this.#internal
    if (subscribers[subscribers.length - 1].ref.current !== this.#frame) state.camera.updateMatrixWorld()
    if (shot && this.director.dress()) this.#stopUndressing ??= addAfterEffect(this.#undress)
    else this.#endDressing()
  }

  readonly #undress = (): void => this.director.undress()

  #endDressing(): void {
    this.#stopUndressing?.()
    this.#stopUndressing = null
  }

  protected prepare(): void {
    if (this.#tracked) this.resize(this.#tracked.getBoundingClientRect())
  }

  protected resize({ width, height }: { width: number; height: number }): void {
    const { viewport } = this.director.context
    if (!(width > 0 && height > 0)) return
    viewport.width = width
    viewport.height = height
  }
}

const viewports = new WeakMap<RootState['get'], Viewport>()

/** A portal that maps the pointer in its own way, as drei's `View` does, is a viewport. Others join their parent's. */
function viewportOf(store: RootStore): Viewport {
  const { previousRoot, events, get } = store.getState()
  let viewport = viewports.get(get)
  if (!viewport) {
    const joins = previousRoot && previousRoot.getState().events.compute === events.compute
    viewport = joins ? viewportOf(previousRoot) : new Viewport({ ...store, getState: get } as RootStore)
    viewports.set(get, viewport)
  }
  return viewport
}

export const PaneContext = /* @__PURE__ */ createContext<Viewport | null>(null)

/** The viewport that the caller is in, which runs for as long as the caller is mounted. */
export function useViewport(): Viewport {
  const store = useStore()
  const viewport = useContext(PaneContext) ?? viewportOf(store)
  useLayoutEffect(() => viewport.retain(), [viewport])
  return viewport
}
