import { type PlayerState, usePlayerStore } from 'r3f-game-cameras'
import { type HeadlessCanvas, mountCanvas, type MountOptions } from 'r3f-game-cameras/testing'
import type { ReactNode } from 'react'
import { onTestFinished } from 'vitest'

/** Mounts a canvas until the test ends, and runs its first frame. */
export async function mount(children: ReactNode, options?: MountOptions): Promise<HeadlessCanvas> {
  const canvas = await mountCanvas(children, options)
  const { unmount } = canvas
  let unmounted: Promise<void> | undefined
  canvas.unmount = () => (unmounted ??= unmount())
  onTestFinished(canvas.unmount)
  canvas.step()
  return canvas
}

export const player = (): PlayerState => usePlayerStore.getState()

/** Lets promises resolve and React commit. */
export const flush = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

/** A component that calls a hook, with the hook's latest result and a count of its renders. */
export function probe<Value>(useValue: () => Value): { Probe: () => null; current: Value; renders: number } {
  const result = { Probe, current: undefined as Value, renders: 0 }
  function Probe(): null {
    result.current = useValue()
    result.renders++
    return null
  }
  return result
}
