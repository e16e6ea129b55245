import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { Director } from '../core/direction/director.js'
import { type PoseLink, type ReadableStore, TargetSource } from '../core/target-source.js'

function watch(store: ReadableStore, wake: () => void): () => void {
  const unsubscribe = store.subscribe?.(wake)
  const listeners = (store.getState() as { link?: PoseLink } | undefined)?.link?.listeners
  listeners?.push(wake)
  return () => {
    unsubscribe?.()
    listeners?.splice(listeners.indexOf(wake), 1)
  }
}

/** On an on-demand canvas, draws a frame when the store of any target among `options()` changes. */
export function useWake(director: Director, options: () => unknown[], settings?: ReadableStore): void {
  const onDemand = useThree((state) => state.frameloop === 'demand')
  useLayoutEffect(() => {
    if (!onDemand) return
    const stores = options()
      .flat()
      .map((option) => option instanceof TargetSource && option.store)
    const stops = [...stores, settings].map((store) => store && watch(store, () => director.wake()))
    return () => stops.forEach((stop) => stop && stop())
  })
}
