import { useCallback } from 'react'
import { type FedInput, feed, HeldInput } from '../input/feed.js'
import { useViewport } from './viewport.js'

/** Returns a function that feeds the live camera: from an on-screen stick, say, or a replay. */
export function useCameraInput(): (input: FedInput) => void {
  const viewport = useViewport()
  return useCallback(
    (input) => {
      feed(input, viewport.director.intent, (viewport.held ??= new HeldInput()))
      viewport.director.wake()
    },
    [viewport],
  )
}
