import type { Vector3Tuple } from 'three'
import { palette } from '../../scene/palette'
import { block } from '../../scene/solids'

/** It stands between the two `posts`, and both see the robot past its end. */
export const wall = block(0, -7, [2, 5, 8], palette.coral)

export const posts = { west: [-7, 3, -5], east: [7, 3, -5] } satisfies Record<string, Vector3Tuple>
