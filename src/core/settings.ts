/** The player's own preferences, as an options menu would set them. */
export interface CameraSettings {
  /** Multiplies every look input. */
  sensitivity: number
  invertX: boolean
  invertY: boolean
  /** Multiplies shakes, kicks and handheld noise. */
  shakeScale: number
  /** Multiplies head bob. */
  bobScale: number
  /** Multiplies changes of the field of view that are only for effect, such as its growth with speed. */
  fovEffectScale: number
  /** Degrees added to the field of view of all but fixed, rail and 2D cameras. */
  fovOffset: number
  /** False stops cameras from recentring and circling by themselves. */
  autoTurn: boolean
  /** Turns long blends, and rides along a rail, into cuts. */
  reducedMotion: boolean
}

export function defaultSettings(reducedMotion = false): CameraSettings {
  const scale = reducedMotion ? 0 : 1
  return {
    sensitivity: 1,
    invertX: false,
    invertY: false,
    shakeScale: scale,
    bobScale: scale,
    fovEffectScale: scale,
    fovOffset: 0,
    autoTurn: !reducedMotion,
    reducedMotion,
  }
}
