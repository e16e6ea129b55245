import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { type CameraSettings, defaultSettings } from '../core/settings.js'

export type CameraSettingsStore = UseBoundStore<StoreApi<CameraSettings>>

/** The defaults follow `prefers-reduced-motion`, unless `initial` has a `reducedMotion` of its own. */
export function createCameraSettings(initial?: Partial<CameraSettings>): CameraSettingsStore {
  const reduced =
    initial?.reducedMotion ?? globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches
  return create<CameraSettings>()(() => ({ ...defaultSettings(reduced), ...initial }))
}

/** The player's preferences. Change them with `useCameraSettings.setState`. */
export const useCameraSettings: CameraSettingsStore = /* @__PURE__ */ createCameraSettings()
