import { CuboidCollider, RigidBody } from '@react-three/rapier'
import type { Waypoint } from '../scene/autopilot'
import { Blocks } from '../scene/Blocks'
import { palette } from '../scene/palette'
import { block } from '../scene/solids'

const solids = [
  block(0, -7, [16.4, 4, 0.4], palette.stone),
  block(0, 12, [16.4, 4, 0.4], palette.stone),
  block(-8, 2.5, [0.4, 4, 18.6], palette.stone),
  block(8, 2.5, [0.4, 4, 18.6], palette.stone),
  block(3, 3, [1.6, 4, 6], palette.blue),
  ...[0, 3, 6].map((z) => block(-3.5, z, [0.8, 4, 0.8], palette.violet)),
]

const crates = [-0.65, 0, 0.65].flatMap((x) =>
  [0.3, 0.9].map((y) => ({ ...block(x, 5, [0.6, 0.6, 0.6], palette.amber), lift: y - 0.3 })),
)

const route: Waypoint[] = [
  { x: 0, z: 9.5 },
  { x: 6, z: 9.5 },
  { x: 6, z: -4, rest: 0.8 },
  { x: -6, z: -4 },
  { x: -6, z: 8.5 },
  { x: -1.5, z: 8.5 },
  { x: 0, z: -2, rest: 0.8 },
]

/** The `Player` props for this level. */
export const yard = { solids, route }

/** A walled yard of Rapier bodies, with crates to knock over and a sensor just behind the start. */
export function Yard() {
  return (
    <>
      <CuboidCollider args={[50, 1, 50]} position={[0, -1, 0]} />
      <RigidBody type="fixed">
        <Blocks solids={solids} />
      </RigidBody>
      {crates.map((crate, index) => (
        <RigidBody key={index} position={[0, crate.lift, 0]}>
          <Blocks solids={[crate]} />
        </RigidBody>
      ))}
      <RigidBody type="fixed" sensor>
        <mesh position={[0, 2, -2]}>
          <boxGeometry args={[3, 4, 0.1]} />
          <meshBasicMaterial color={palette.glow} transparent opacity={0.15} />
        </mesh>
      </RigidBody>
    </>
  )
}
