import type { Vector3Tuple } from 'three'
import type { Waypoint } from '../../scene/autopilot'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'

/** Earth from `left` to `right`, under turf whose top is at `top`. */
function turf(left: number, right: number, top: number, depth = 0.55): Solid[] {
  const [x, width] = [(left + right) / 2, right - left]
  return [
    { centre: [x, top - 0.12, 0], size: [width, 0.24, 2.2], color: palette.leaf },
    { centre: [x, top - depth / 2, 0], size: [width - 0.2, depth - 0.01, 2], color: palette.bark },
  ]
}

export const solids: Solid[] = [
  ...turf(-30, 84, 0, 12),
  block(-13, 0, [10, 20, 2], '#aab4c6'),
  block(67, 0, [10, 20, 2], '#aab4c6'),
  block(6, 0, [1, 1, 1], palette.amber),
  ...turf(12, 16, 1.2, 1.2),
  ...turf(17, 21, 2.4),
  ...turf(22, 26, 3.6),
  ...turf(27, 31, 4.8),
  ...turf(32, 39, 6),
  block(46, 0, [1, 1, 1], palette.violet),
]

export const gems: Vector3Tuple[] = [
  [3, 1, 0],
  [6, 2.4, 0],
  [14, 2.2, 0],
  [19, 3.4, 0],
  [24, 4.6, 0],
  [29, 5.8, 0],
  [34, 7, 0],
  [37, 7, 0],
  [41, 4.5, 0],
  [42, 2, 0],
]

const jumpsAt = (...places: number[]) => places.map((x) => ({ x, z: 0, jump: true }))

export const route: Waypoint[] = [
  ...jumpsAt(4.5, 10.8, 15.8, 20.8, 25.8, 30.8),
  { x: 36, z: 0, rest: 0.6 },
  ...jumpsAt(44.5),
  { x: 51.5, z: 0, rest: 1.5 },
  ...jumpsAt(47.5, 7.5),
  { x: -3, z: 0, rest: 1 },
]
