import { type RootState, useFrame, useStore } from '@react-three/fiber'
import { usePlayerStore } from 'r3f-game-cameras'
import { useEffect, useMemo } from 'react'

export interface StageProbe {
  frames: number
  /** Time as the cameras count it, which on a slow machine is less than has passed. */
  seconds: number
  three: () => RootState
  player: typeof usePlayerStore
}

declare global {
  interface Window {
    stage?: StageProbe
  }
}

/** Publishes the running scene as `window.stage`, for the browser tests and for the console. */
export function Probe() {
  const store = useStore()
  const probe = useMemo<StageProbe>(
    () => ({ frames: 0, seconds: 0, three: store.getState, player: usePlayerStore }),
    [store],
  )
  useEffect(() => {
    window.stage = probe
    return () => {
      if (window.stage === probe) delete window.stage
    }
  }, [probe])
  useFrame((_, delta) => {
    probe.frames++
    probe.seconds += Math.min(delta, 0.25)
  })
  return null
}
