import { type HeadlessCanvas, mountCanvas } from 'r3f-game-cameras/testing'
import type { ReactNode } from 'react'

export const FRAME_SECONDS = 1 / 60

/** A real R3F root whose renderer does nothing, so that a frame costs only what its callbacks do. */
export async function openCanvas(children: ReactNode = null): Promise<HeadlessCanvas> {
  const canvas = await mountCanvas(null, { width: 1920, height: 1080 })
  canvas.state.gl.render = () => {}
  await canvas.render(children)
  return canvas
}
