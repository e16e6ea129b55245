import {
  createPlayerStore,
  type PlayerStore,
  SplitPane,
  SplitScreen,
  type SplitScreenProps,
} from 'r3f-game-cameras'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import type { ReactNode } from 'react'
import type { Camera } from 'three'

export const players = (count: number): PlayerStore[] =>
  Array.from({ length: count }, () => createPlayerStore())

export const split = (
  stores: PlayerStore[],
  inside: (index: number) => ReactNode,
  props?: SplitScreenProps,
) => (
  <SplitScreen {...props}>
    {stores.map((store, i) => (
      <SplitPane key={i} player={store}>
        {inside(i)}
      </SplitPane>
    ))}
  </SplitScreen>
)

export interface Drawn {
  camera: Camera
  /** Left, bottom, width and height. */
  viewport: number[]
}

/** Runs a frame, and returns each render of the scene in it. `during` is called in each. */
export function drawn(canvas: HeadlessCanvas, during?: (index: number) => void, dt?: number): Drawn[] {
  const { gl, size } = canvas.state
  const { render, setViewport } = gl
  const renders: Drawn[] = []
  let viewport = [0, 0, size.width, size.height]
  gl.setViewport = (...area) => void (viewport = area as number[])
  gl.render = (scene, camera) => {
    render(scene, camera)
    if (scene !== canvas.state.scene) return
    during?.(renders.length)
    renders.push({ camera: camera.clone(), viewport })
  }
  canvas.step(dt)
  Object.assign(gl, { render, setViewport })
  return renders
}
