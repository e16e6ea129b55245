import { useThree } from '@react-three/fiber'
import type { ReactNode } from 'react'

/** Waits for the canvas to connect its events. drei's `Html` moves when it does, and the first one comes out empty. */
export function Connected({ children }: { children: ReactNode }) {
  return useThree(({ events }) => Boolean(events.connected)) && children
}
