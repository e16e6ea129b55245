/** The player's own preferences, as an options menu would set them. */
export interface CameraSettings {
  /** Multiplies every look input. */
  sensitivity: number
  invertX: boolean
  invertY: boolean
}

export const DEFAULT_SETTINGS: Readonly<CameraSettings> = { sensitivity: 1, invertX: false, invertY: false }
