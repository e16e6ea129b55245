import type { Vector3Tuple } from 'three'
import type { Waypoint } from '../../scene/autopilot'
import { Blocks } from '../../scene/Blocks'
import { Forest } from '../../scene/Forest'
import { Hills } from '../../scene/Hills'
import { onRing, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block } from '../../scene/solids'

const solids = [
  block(0, 4.5, [0.6, 3.5, 3], palette.coral),
  block(0, -4.5, [0.6, 3.5, 3], palette.blue),
  block(4.5, 0, [3, 3.5, 0.6], palette.amber),
  block(-4.5, 0, [3, 3.5, 0.6], palette.violet),
  block(0, 0, [6, 4.5, 6], palette.shell),
]

const corner = (x: number, z: number): Waypoint[] => [
  { x: 5 * x, z: 5 * z, rest: 1 },
  x === z ? { x: 0, z: 7.5 * z } : { x: 7.5 * x, z: 0 },
]
const route = [...corner(1, 1), ...corner(-1, 1), ...corner(-1, -1), ...corner(1, -1)]

/** The `Player` props for this level. */
export const crossroads = { solids, route, start: [5, 0, 5] as Vector3Tuple, startHeading: 0.8 }

const TREE_COUNT = 22
const trees = times(TREE_COUNT, (n) => onRing(n / TREE_COUNT, 21 + (n % 3) * 2))

/** A house with four wings, which hide the robot from most places. */
export function Crossroads() {
  return (
    <>
      <Blocks solids={solids} />
      <mesh position-y={5.7} rotation-y={Math.PI / 4} castShadow>
        <coneGeometry args={[4.8, 2.4, 4]} />
        <meshLambertMaterial color={palette.teal} flatShading />
      </mesh>
      <Forest places={trees} />
      <Hills />
    </>
  )
}
