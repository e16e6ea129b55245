import { type RenderCallback, type RootStore, useStore } from '@react-three/fiber'
import { type RefObject, useLayoutEffect, useRef } from 'react'

/** Places in R3F's frame: after every plain `useFrame`, and before any that takes over rendering. */
export const SLOT = {
  player: 1e-9,
  camera: 2e-9,
  panes: 3e-9,
  split: 4e-9,
  riders: 5e-9,
  afterCamera: 6e-9,
} as const

export function rootOf(store: RootStore): RootStore {
  const { previousRoot } = store.getState()
  return previousRoot ? rootOf(previousRoot) : store
}

/**
 * R3F stops rendering once anything subscribes with a positive priority. It counts those as they subscribe but
 * orders them by a field, so this subscribes at 0 and then moves up.
 */
export function subscribeInSlot(
  store: RootStore,
  slot: number,
  callback: RefObject<RenderCallback>,
): () => void {
  const { internal } = rootOf(store).getState().get()
  const unsubscribe = internal.subscribe(callback, 0, store)
  for (const subscriber of internal.subscribers) if (subscriber.ref === callback) subscriber.priority = slot
  internal.subscribers.sort((a, b) => a.priority - b.priority)
  return unsubscribe
}

export function useFrameSlot(slot: number, callback: RenderCallback): void {
  const store = useStore()
  const latest = useRef(callback)
  useLayoutEffect(() => void (latest.current = callback))
  useLayoutEffect(() => subscribeInSlot(store, slot, latest), [store, slot])
}
