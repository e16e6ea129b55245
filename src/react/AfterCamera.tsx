import { context, type RenderCallback, type RootState, type RootStore, useStore } from '@react-three/fiber'
import { type ReactNode, useMemo } from 'react'
import { SLOT, subscribeInSlot, useFrameSlot } from './frame-slots.js'

/** Like `useFrame`, but runs once the camera has moved. */
export function useAfterCamera(callback: RenderCallback): void {
  useFrameSlot(SLOT.afterCamera, callback)
}

/** The same store, except that a plain `useFrame` subscribes after the camera. */
function deferFrames(store: RootStore): RootStore {
  const subscribe: RootState['internal']['subscribe'] = (callback, priority, owner) => {
    const source = owner === deferred ? store : owner
    if (priority === 0) return subscribeInSlot(source, SLOT.afterCamera, callback)
    return store.getState().internal.subscribe(callback, priority, source)
  }
  function getState(): RootState {
    const state = store.getState()
    const internal = new Proxy(state.internal, {
      get: (target, key) => (key === 'subscribe' ? subscribe : target[key as never]),
    })
    return { ...state, internal }
  }
  const deferred: RootStore = Object.assign(store.bind(null), store, { getState })
  return deferred
}

/** Runs its descendants' `useFrame` once the camera has moved, so that drei's `Html` and `Billboard` do not trail it. */
export function AfterCamera({ children }: { children?: ReactNode }): ReactNode {
  const store = useStore()
  const deferred = useMemo(() => deferFrames(store), [store])
  return <context.Provider value={deferred}>{children}</context.Provider>
}
