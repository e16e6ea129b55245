import { useMemo } from 'react'
import { Crosshair } from '../core/aiming/crosshair.js'
import { positive } from '../core/props.js'
import { useViewport } from './viewport.js'

export interface CrosshairProps {
  /** Metres that the ray goes. @default 200 */
  range?: number
}

/** Returns a function that gives the ray through the middle of the screen, and the world point on it. Shake moves neither. */
export function useCrosshair(props: CrosshairProps = {}): () => Pick<Crosshair, 'ray' | 'point' | 'hit'> {
  const { director } = useViewport()
  const range = positive(200)(props.range, 'useCrosshair: range')
  return useMemo(() => {
    const crosshair = Object.assign(new Crosshair(director), { range })
    return () => crosshair.update()
  }, [director, range])
}
