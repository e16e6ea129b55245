import { useMemo } from 'react'
import { MoveBasis } from '../core/aiming/move-basis.js'
import { useViewport } from './viewport.js'

/** Turns a stick or WASD vector into a world direction for the live camera. Call `toWorld` in every frame. */
export function useMoveBasis(): MoveBasis {
  const { director } = useViewport()
  return useMemo(() => new MoveBasis(director), [director])
}
