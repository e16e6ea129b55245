import type { Waypoint } from '../scene/autopilot'
import { Blocks } from '../scene/Blocks'
import { palette } from '../scene/palette'
import { block } from '../scene/solids'
import { Tree } from '../scene/Tree'

const wallAlongX = (x: number, z: number, length: number) => block(x, z, [length, 1.4, 0.3], palette.stone)
const wallAlongZ = (x: number, z: number, length: number) => block(x, z, [0.3, 1.4, length], palette.stone)

const solids = [
  wallAlongX(0, -5, 10.3),
  wallAlongZ(-5, 0, 10),
  wallAlongZ(5, 0, 10),
  wallAlongX(-3.5, 5, 3.3),
  wallAlongX(3.5, 5, 3.3),
  wallAlongZ(-2, 9, 8),
  wallAlongZ(2, 9, 8),
  block(-3.8, 3.8, [1.2, 1.2, 1.2], palette.coral),
  block(-3.9, 2.5, [0.8, 0.8, 0.8], palette.blue),
  block(3.9, 2, [1, 0.9, 3], palette.bark),
  block(0, 18, [1.2, 0.8, 1.2], palette.stone),
]

const route: Waypoint[] = [
  { x: 0, z: 15 },
  { x: 2.5, z: 18, rest: 1 },
  { x: 0, z: 20.5 },
  { x: -2.5, z: 18 },
  { x: 0, z: 14.5 },
  { x: 0, z: 3.5 },
  { x: -2.5, z: -1, rest: 1 },
  { x: 1, z: -2 },
  { x: 0, z: 3 },
]

/** The `Player` props for this level. */
export const rooms = { solids, route }

/** A square hall at the origin, a corridor along +Z, and a round garden at its end. */
export function Rooms() {
  return (
    <>
      <Blocks solids={solids} />
      <mesh position={[0, 0.01, 0]} rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[10, 10]} />
        <meshLambertMaterial color={palette.amber} transparent opacity={0.55} />
      </mesh>
      <mesh position={[0, 0.01, 9]} rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[4, 8]} />
        <meshLambertMaterial color={palette.violet} transparent opacity={0.55} />
      </mesh>
      <mesh position={[0, 0.01, 18]} rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[5, 48]} />
        <meshLambertMaterial color={palette.leaf} transparent opacity={0.55} />
      </mesh>
      <Tree position={[0, 0.8, 18]} scale={0.45} />
      <Tree position={[-6.5, 0, 16]} />
      <Tree position={[-5.5, 0, 22.5]} scale={1.2} />
      <Tree position={[1.5, 0, 25]} />
      <Tree position={[-7, 0, 8]} scale={1.3} />
    </>
  )
}
