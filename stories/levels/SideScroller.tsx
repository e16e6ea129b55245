import type { Waypoint } from '../scene/autopilot'
import { Blocks } from '../scene/Blocks'
import { palette } from '../scene/palette'
import { sideOn } from '../scene/schemes'
import { block, type Solid } from '../scene/solids'
import { Tree } from '../scene/Tree'

const ledge = (x: number, top: number, color: string): Solid => ({
  centre: [x, top - 0.2, 0],
  size: [3, 0.4, 2],
  color,
})

const solids: Solid[] = [
  { centre: [0, -0.15, -1], size: [90, 0.3, 6], color: palette.leaf },
  { centre: [0, -10.3, -1], size: [90, 20, 6], color: palette.bark },
  block(-21, 0, [2, 12, 2], palette.stone),
  block(21, 0, [2, 12, 2], palette.stone),
  block(-13, 0, [2, 2, 2], palette.violet),
  block(-11.5, 0, [1, 1, 2], palette.blue),
  block(6, 0, [2, 1, 2], palette.amber),
  ledge(10, 2.2, palette.coral),
  ledge(14.5, 3.2, palette.violet),
  ledge(-8, 3, palette.amber),
  ledge(-3.5, 3.8, palette.coral),
]

const route: Waypoint[] = [
  { x: 3.5, z: 0, jump: true },
  { x: 6.8, z: 0, jump: true },
  { x: 11.4, z: 0, jump: true },
  { x: 18, z: 0, rest: 1 },
  { x: -7, z: 0, rest: 1 },
]

/** The `Player` props for this level. */
export const sideScroller = { solids, route, scheme: sideOn, startHeading: 1.2 }

const series = (count: number, spacing: number) =>
  Array.from({ length: count }, (_, n) => (n - count / 2) * spacing)

/** A level in the XY plane, 40 m wide between its walls. It brings its own ground. */
export function SideScroller() {
  return (
    <>
      <Blocks solids={solids} />
      {series(12, 5.5).map((x, n) => (
        <Tree key={x} position={[x + 2.5, 0, -3]} scale={0.7 + (n % 3) * 0.2} />
      ))}
      {series(8, 10).map((x, n) => (
        <mesh key={x} position={[x + 4, -2, -8 - (n % 2)]} scale-x={1.3}>
          <circleGeometry args={[5 + (n % 3), 48]} />
          <meshBasicMaterial color={n % 2 ? '#a9d6e6' : '#9bd0d4'} />
        </mesh>
      ))}
      {series(40, 1.7).map((x, n) => (
        <mesh key={x} position={[x, -0.8 - ((n * 7) % 5) * 0.6, 2.01]} scale-x={1.5}>
          <circleGeometry args={[0.1 + (n % 3) * 0.05, 6]} />
          <meshBasicMaterial color="#b58c6c" />
        </mesh>
      ))}
    </>
  )
}
