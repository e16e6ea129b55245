import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { Waypoint } from '../../scene/autopilot'
import { Blocks } from '../../scene/Blocks'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'
import { Tree } from '../../scene/Tree'

const ledge = (x: number, top: number, z: number, color: string): Solid => ({
  centre: [x, top - 0.2, z],
  size: [3, 0.4, 3.5],
  color,
})

const ground: Solid[] = [
  { centre: [0, -0.2, -71], size: [300, 0.4, 150], color: palette.leaf },
  { centre: [0, -15.4, -71.2], size: [300, 30, 150], color: palette.bark },
]

const pieces: Solid[] = [
  ...[-14, -5, 4, 13, 22].map((x) => block(x, -3.5, [6, 2.6, 0.8], palette.shell)),
  block(-9, 0, [2, 1, 3], palette.violet),
  block(-3.5, -2, [1, 1, 1], palette.amber),
  block(7, 0, [2, 1, 3], palette.amber),
  ledge(11, 2.2, -0.5, palette.coral),
  ledge(15.5, 3.2, 0, palette.blue),
  block(2.5, -2.2, [0.8, 3.6, 0.8], palette.blue),
]

/** Not drawn: it keeps the robot on the strip that the side view shows. */
const fence = [
  block(3, 4.3, [50, 20, 1], ''),
  block(3, -4.4, [50, 20, 1], ''),
  block(-18, 0, [1, 20, 10], ''),
  block(25, 0, [1, 20, 10], ''),
]

const route: Waypoint[] = [
  { x: 4.5, z: 0, jump: true },
  { x: 7.8, z: 0, jump: true },
  { x: 12.4, z: 0, jump: true },
  { x: 19, z: 0, rest: 1 },
  { x: -6, z: 0, rest: 1 },
]

/** The `Player` props for this level. */
export const clifftop = { solids: [...pieces, ...fence], route, startHeading: 1.2 }

/** The stage's sun stands behind this level, where it would cast no shadow that a side view can see. */
function useSunInFront() {
  const scene = useThree((state) => state.scene)
  useLayoutEffect(() => {
    scene.getObjectByProperty('isDirectionalLight', true)?.position.set(-20, 22, 30)
  }, [scene])
}

/** A strip along X that plays in 3D and side-on, with woods and hills that go back into the fog. */
export function Clifftop() {
  useSunInFront()
  return (
    <>
      <Blocks solids={[...ground, ...pieces]} />
      {Array.from({ length: 24 }, (_, n) => (
        <Tree key={n} position={[n * 2.9 - 26, 0, -7 - ((n * 7) % 5) * 8]} scale={1 + (n % 3) * 0.25} />
      ))}
      {Array.from({ length: 9 }, (_, n) => (
        <mesh key={n} position={[n * 13 - 32, 0, -48 - (n % 2) * 10]}>
          <coneGeometry args={[11, 12 + ((n * 7) % 4) * 2, 6]} />
          <meshLambertMaterial color={palette.teal} flatShading />
        </mesh>
      ))}
      {Array.from({ length: 30 }, (_, n) => (
        <mesh key={n} position={[n * 2 - 26, -0.9 - ((n * 7) % 5) * 0.4, 3.8]} scale-x={1.5}>
          <icosahedronGeometry args={[0.12 + (n % 3) * 0.05]} />
          <meshLambertMaterial color="#b58c6c" flatShading />
        </mesh>
      ))}
    </>
  )
}
