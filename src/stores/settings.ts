import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { type CameraSettings, defaultSettings } from '../core/settings.js'

export type CameraSettingsStore = UseBoundStore<StoreApi<CameraSettings>>

/** The defaults follow `prefers-reduced-motion`, unless `initial` has a `reducedMotion` of its own. */
export function createCameraSettings(initial?: Partial<CameraSettings>): CameraSettingsStore {
  const settings = (reduced?: boolean): CameraSettings => ({ ...defaultSettings(reduced), ...initial })
  // React hydrates with a store's first state, so that has to be the one that a server had.
  const store = create<CameraSettings>()(() => settings(initial?.reducedMotion))
  store.setState(
    settings(initial?.reducedMotion ?? globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches),
  )
  return store
}

/** The player's preferences. Change them with `useCameraSettings.setState`. */
export const useCameraSettings: CameraSettingsStore = /* @__PURE__ */ createCameraSettings()
