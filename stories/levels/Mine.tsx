import { Line } from '@react-three/drei'
import type { Waypoint } from '../scene/autopilot'
import { Blocks } from '../scene/Blocks'
import { times } from '../scene/layout'
import { palette } from '../scene/palette'
import { sideOn } from '../scene/schemes'
import type { Solid } from '../scene/solids'

const ROCK = '#56607a'

function slab(left: number, bottom: number, right: number, top: number, color = ROCK, z = 0): Solid {
  return { centre: [(left + right) / 2, (bottom + top) / 2, z], size: [right - left, top - bottom, 2], color }
}

export const mineRooms = [
  { min: [-20, -1.5], max: [-6, 5.5] },
  { min: [-6, -1.5], max: [8, 5.5] },
  { min: [8, -1.5], max: [30, 12] },
] as const

export const mineOutline = [
  [-20, -1.5],
  [30, -1.5],
  [30, 12],
  [8, 12],
  [8, 5.5],
  [-20, 5.5],
] as const

const solids: Solid[] = [
  slab(-80, -50, 90, 0),
  slab(-80, 0, -19.3, 4.8),
  slab(-80, 4.8, 8.7, 60),
  slab(8.7, 11.3, 90, 60),
  slab(29.3, 0, 90, 11.3),
  slab(-6.5, 2.8, -5.5, 4.8),
  slab(7.5, 2.8, 8.7, 4.8),
  slab(-13, 0, -12, 1, palette.coral),
  slab(3, 0, 4, 1, palette.blue),
  slab(12, 0, 15, 1.2, palette.teal),
  ...times(3, (n) => slab(16 + 4 * n, 2 + 1.2 * n, 19 + 4 * n, 2.4 + 1.2 * n, palette.teal)),
]

const backdrop: Solid[] = [
  ...mineRooms.map(({ min, max }, n) =>
    slab(min[0], min[1], max[0], max[1], ['#f6cdb8', '#cdd9f5', '#d9cdf0'][n], -6),
  ),
  ...times(12, (n) => slab(4 * n - 17.2, 0, 4 * n - 16.8, 12, '#c9a98c', -4)),
]

const route: Waypoint[] = [
  ...[1.5, 10.8, 14.8, 18.8, 22.8].map((x) => ({ x, z: 0, jump: true })),
  { x: 25.5, z: 0, rest: 1 },
  { x: 28.5, z: 0 },
  { x: 5.5, z: 0, jump: true },
  { x: -10, z: 0, rest: 1 },
]

/** The `Player` props for this level. */
export const mine = { solids, route, scheme: sideOn, startHeading: 1.2 }

/** Side-on: two low tunnels, and a tall hall on their right. */
export function Mine({ outlined }: { outlined: boolean }) {
  return (
    <>
      <directionalLight position={[-1, 1, 3]} intensity={0.9} />
      <Blocks solids={[...solids, ...backdrop]} />
      {outlined && (
        <Line
          points={[...mineOutline, mineOutline[0]].map(([x, y]) => [x, y, 2] as const)}
          color={palette.amber}
          lineWidth={6}
        />
      )}
    </>
  )
}
