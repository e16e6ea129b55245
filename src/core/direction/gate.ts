import type { Transition } from '../motion/transition.js'
import type { VirtualCamera } from './virtual-camera.js'

/** `forced` goes before any priority. `standby` goes live only when no other camera can. */
export type Standing = 'forced' | 'open' | 'standby' | 'shut'

/** Has a say in whether the cameras inside it are active. It calls `director.review()` when its answer changes. */
export interface Gate {
  standing(camera: VirtualCamera): Standing
  /** The blend into and out of its cameras, where the incoming one names none. */
  blend?(): Transition | undefined
}
