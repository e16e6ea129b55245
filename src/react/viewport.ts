import { addAfterEffect, type RootState, type RootStore, useStore } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import { Director } from '../core/director.js'
import { readShot } from '../core/three-camera.js'
import { Devices } from '../input/devices.js'
import type { HeldInput } from '../input/feed.js'
import { type CameraSettingsStore, useCameraSettings } from '../stores/settings.js'
import { DefaultCamera } from './default-camera.js'
import { SLOT, subscribeInSlot } from './frame-slots.js'

const ORDINARY_FRAME = 1 / 60

/** Joins a director to an R3F canvas or view: its frames, its size, its devices and its default camera. */
export class Viewport {
  readonly director = new Director()
  readonly store: RootStore
  devices: Devices | null = null
  settings: CameraSettingsStore = useCameraSettings
  held: HeldInput | undefined
  readonly #camera = new DefaultCamera()
  #users = 0
  #stopUndressing: (() => void) | null = null
  #close: (() => void) | null = null
  /** Whether a frame has been asked for since the last one began. If not, the canvas may have been at rest. */
  #awake = true

  constructor(store: RootStore) {
    this.store = store
    this.director.readView = (shot) => readShot(store.getState().camera, shot)
    this.director.wake = () => {
      const state = store.getState()
      if (this.#rootState(state).frameloop === 'demand') state.invalidate()
    }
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
    const leaveFrame = subscribeInSlot(store, SLOT.camera, { current: this.#frame })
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

  readonly #connect = ({ events, gl }: RootState): void => {
    const element = (events.connected || gl.domElement) as HTMLElement | undefined
    if (element === this.devices?.element) return
    this.devices?.disconnect()
    this.devices = element?.ownerDocument ? new Devices(this.director, element) : null
  }

  readonly #frame = (state: RootState, delta: number): void => {
    const { director } = this
    const root = this.#rootState(state)
    if (state.gl.xr?.isPresenting) {
      // The player may be anywhere by the time that it ends.
      director.live?.snap()
      return this.#camera.invalidate()
    }

    // After a rest, R3F's delta is the length of the rest.
    const seconds =
      root.frameloop === 'demand' && !this.#awake && delta > ORDINARY_FRAME ? ORDINARY_FRAME : delta
    // A frame that is advanced by hand may skip R3F's after-effects.
    if (this.#stopUndressing) director.undress()
    this.#measure(state)
    director.scene = state.scene
    director.context.settings = this.settings.getState()
    this.devices?.collect(seconds, this.held)
    const shot = director.update(seconds)
    if (shot) this.#camera.write(shot, state)
    // The renderer does this itself, so it is only for callbacks that come between.
    const { subscribers } = root.internal
    if (subscribers[subscribers.length - 1].ref.current !== this.#frame) state.camera.updateMatrixWorld()
    if (shot && director.dress()) this.#stopUndressing ??= addAfterEffect(this.#undress)
    else this.#endDressing()
    if (!director.context.settled) director.wake()
    this.#awake = root.internal.frames > 1
  }

  readonly #undress = (): void => this.director.undress()

  #endDressing(): void {
    this.#stopUndressing?.()
    this.#stopUndressing = null
  }

  #measure(state: RootState): void {
    // A view's own `size` is only what it was at first.
    const box =
      state.previousRoot && this.devices?.element !== this.#rootState(state).events.connected
        ? this.devices?.element.getBoundingClientRect()
        : null
    const { width, height } = box ?? state.size
    const { viewport } = this.director.context
    viewport.pixelRatio = state.viewport.dpr
    if (!(width > 0 && height > 0)) return
    viewport.width = width
    viewport.height = height
  }

  #rootState(state: RootState): RootState {
    return state.previousRoot ? this.#rootState(state.previousRoot.getState()) : state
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

/** The viewport that the caller is in, which runs for as long as the caller is mounted. */
export function useViewport(): Viewport {
  const viewport = viewportOf(useStore())
  useLayoutEffect(() => viewport.retain(), [viewport])
  return viewport
}
