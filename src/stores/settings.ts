import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { type CameraSettings, DEFAULT_SETTINGS } from '../core/settings.js'

export type CameraSettingsStore = UseBoundStore<StoreApi<CameraSettings>>

export function createCameraSettings(initial?: Partial<CameraSettings>): CameraSettingsStore {
  return create<CameraSettings>()(() => ({ ...DEFAULT_SETTINGS, ...initial }))
}

/** The player's preferences. Change them with `useCameraSettings.setState`. */
export const useCameraSettings: CameraSettingsStore = /* @__PURE__ */ createCameraSettings()
