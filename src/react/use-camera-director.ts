import { useCallback, useMemo, useSyncExternalStore } from 'react'
import type { Switch } from '../core/direction/director.js'
import type { CameraHandle } from '../core/direction/virtual-camera.js'
import { type BlendProp, blendProp } from '../core/motion/transition.js'
import type { Shot } from '../core/shot.js'
import { useViewport } from './viewport.js'

export interface DirectorHandle {
  /** The live camera, or the one being blended to. */
  live: CameraHandle | null
  /** The blend under way. */
  blend: Switch | null
  /** Whether the pointer is locked to this viewport. */
  locked: boolean
  /** What is drawn. It is rewritten every frame. */
  shot: Shot
  /** The same without shake: what the player is aiming. */
  aim: Shot
  /** How far the blend has come, from 0 to 1. Reading it never causes a render. */
  progress(): number
  /** Sets the blend for the next switch alone. */
  blendNext(blend: BlendProp): void
  /** Call it from a click or a key press. Resolves to whether the browser took the request. */
  lock(): Promise<boolean>
  unlock(): void
}

/** The state of this viewport's director. It renders only when `live`, `blend` or `locked` changes. */
export function useCameraDirector(): DirectorHandle {
  const viewport = useViewport()
  const { director } = viewport
  const subscribe = useCallback(
    (listener: () => void) => {
      director.addEventListener('change', listener)
      return () => director.removeEventListener('change', listener)
    },
    [director],
  )
  const live = useSyncExternalStore(subscribe, () => director.live)
  const blend = useSyncExternalStore(subscribe, () => director.blending)
  const locked = useSyncExternalStore(subscribe, () => viewport.devices?.locked ?? false)

  const fixed = useMemo(
    () => ({
      shot: director.shot,
      aim: director.aim,
      progress: () => director.takes.progress,
      blendNext: (next: BlendProp) => void (director.nextBlend = blendProp(next, 'blendNext: blend')),
      lock: async () => viewport.devices?.lock() ?? false,
      unlock: () => viewport.devices?.unlock(),
    }),
    [viewport, director],
  )
  return useMemo(() => ({ ...fixed, live, blend, locked }), [fixed, live, blend, locked])
}
