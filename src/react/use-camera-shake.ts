import { useCallback, useLayoutEffect } from 'react'
import type { Props } from '../core/props.js'
import { Shake, type ShakeOptions } from '../core/stages/shake.js'
import { useViewport } from './viewport.js'

export type ShakeProps = Props<ShakeOptions>

export interface UseCameraShakeOptions {
  /** Steady noise, as of a camera held by hand, for as long as the caller is mounted. 1 is strong. @default 0 */
  handheld?: number
}

/** Returns `shake(strength, options?)`, with a strength from 0 to 1. It works on whichever camera is live. */
export function useCameraShake({ handheld = 0 }: UseCameraShakeOptions = {}): (
  strength: number,
  options?: ShakeProps,
) => void {
  const stage = useViewport().director.stage(Shake)
  useLayoutEffect(() => stage.hold(handheld), [stage, handheld])
  return useCallback((strength, options) => stage.add(strength, options), [stage])
}
