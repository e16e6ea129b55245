import { useLayoutEffect } from 'react'
import type { Obstacles } from '../core/walls/obstacles.js'
import { Walls } from '../core/walls/walls.js'
import { useViewport } from './viewport.js'

/** Makes a world of your own, such as a physics engine's, stop cameras. It works beside any `CameraCollider`s. */
export function useObstacles(obstacles: Obstacles | null | undefined): void {
  const { director } = useViewport().host
  useLayoutEffect(() => (obstacles ? director.stage(Walls).add(obstacles) : undefined), [director, obstacles])
}
