import type { VirtualCamera } from './virtual-camera.js'

/** `standby` goes live only when no other camera can. */
export type Standing = 'open' | 'standby' | 'shut'

/** Has a say in whether the cameras inside it are active. It calls `director.review()` when its answer changes. */
export interface Gate {
  standing(camera: VirtualCamera): Standing
}
