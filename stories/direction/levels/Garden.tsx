import type { Vector3Tuple } from 'three'
import type { Waypoint } from '../../scene/autopilot'
import { Blocks } from '../../scene/Blocks'
import { Forest } from '../../scene/Forest'
import { Hills } from '../../scene/Hills'
import { onRing, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'

const solids: Solid[] = [
  block(-6.5, 0, [9, 0.9, 1], palette.leaf),
  block(3.5, 0, [6, 0.9, 1], palette.leaf),
  block(7, 0, [1.2, 1.6, 1.2], palette.blue),
  block(-11.5, 0, [1.2, 1.6, 1.2], palette.violet),
  block(-6, -5.5, [1, 1, 1], palette.coral),
  block(4, -5.5, [1, 1, 1], palette.teal),
]

const paving: Solid[] = [
  block(-2, 2.5, [21, 0.02, 2], palette.amber),
  block(-2, -2.5, [21, 0.02, 2], palette.amber),
  block(9.5, 0, [2, 0.02, 7], palette.amber),
]

const out: Waypoint[] = [
  { x: 8.5, z: 2.5 },
  { x: 9.5, z: 0 },
  { x: 8.5, z: -2.5 },
]
const route = [...out, { x: -10, z: -2.5, rest: 1 }, ...out.toReversed(), { x: -10, z: 2.5, rest: 1 }]

/** The `Player` props for this level. */
export const garden = { solids, route, start: [0, 0, 2.5] as Vector3Tuple, startHeading: 1.57 }

const TREE_COUNT = 22
const trees = times(TREE_COUNT, (n) => onRing(n / TREE_COUNT, 21 + (n % 3) * 2))

/** A path that doubles back round a hedge, with one gap in the middle. */
export function Garden() {
  return (
    <>
      <Blocks solids={[...solids, ...paving]} />
      <Forest places={trees} />
      <Hills />
    </>
  )
}
