import { flushSync } from '@react-three/fiber'
import type { Object3D } from 'three'
import type { MeshBVH } from 'three-mesh-bvh'
import { FRAME_SECONDS, openCanvas } from '../harness/canvas'
import { runUntilQuiet } from '../harness/main-thread'
import { bytesHeld } from '../harness/memory'
import type { Moment } from '../levels/walk'
import { orbitCamera } from './cameras'
import { viewIsClear } from './guarantee'

export interface Mounting {
  /** Milliseconds. An upper bound on what the collider adds, as it includes React's own commit. */
  longestBlock: number
  frames: number
  faultyFrames: number
  bytesMounted: number
  bytesAfter: number
}

/** Mounts a level under a collider, plays while it is indexed, and takes it away again. */
export async function measureMounting(level: Object3D, merged: MeshBVH, walk: Moment[]): Promise<Mounting> {
  const bare = orbitCamera(walk)
  const walled = orbitCamera(walk, level)
  const canvas = await openCanvas(bare.element)
  canvas.step(FRAME_SECONDS)
  const before = await bytesHeld()

  let frames = 0
  let faultyFrames = 0
  const start = performance.now()
  // Not waiting after the commit leaves the first frame the least time to prepare.
  const rendered = flushSync(() => canvas.render(walled.element))
  const commit = performance.now() - start
  const longestAfter = await runUntilQuiet((frame) => {
    walled.play(frame)
    canvas.step(FRAME_SECONDS)
    frames++
    if (!viewIsClear(merged, canvas.camera, walk[frame % walk.length])) faultyFrames++
  }, 300)
  await rendered
  const bytesMounted = (await bytesHeld()) - before

  // The canvas and the level live on, as they would in a game, so that neither can hide a leak.
  await canvas.render(bare.element)
  await runUntilQuiet(() => canvas.step(FRAME_SECONDS), 50)
  const bytesAfter = (await bytesHeld()) - before
  await canvas.unmount()
  return { longestBlock: Math.max(commit, longestAfter), frames, faultyFrames, bytesMounted, bytesAfter }
}
