import type { Vector3 } from 'three'
import { screenToWorld } from '../core/matrices.js'
import type { Shot } from '../core/shot.js'

/** Far enough that rounding the point does not turn the view. */
const AHEAD = { x: 0, y: 0, z: 10 }

const tuple = (vector: Vector3): string => `[${[...vector].map((part) => +part.toFixed(2) + 0).join(', ')}]`

/** The `<FixedShotCamera>` that shows what a shot does. */
export const shotJsx = (shot: Shot): string =>
  `<FixedShotCamera position={${tuple(shot.position)}} lookAt={${tuple(screenToWorld(shot, AHEAD))}} fov={${+shot.lens.fov.toFixed(1)}} />`
