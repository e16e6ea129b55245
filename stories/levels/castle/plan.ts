import type { Vector3Tuple } from 'three'
import type { Waypoint } from '../../scene/autopilot'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'

const WALL_HEIGHT = 3.6
const TUNNEL_HEIGHT = 2.35
const STEP = { rise: 0.25, going: 0.5, count: 6 }
/** The door, the stairs and the pavilion stand in a row at this x. */
const EAST = 18.5

const wallAlongX = (z: number, from: number, to: number, color: string = palette.stone) =>
  block((from + to) / 2, z, [to - from, WALL_HEIGHT, 0.4], color)
const wallAlongZ = (x: number, from: number, to: number, color: string = palette.stone) =>
  block(x, (from + to) / 2, [0.4, WALL_HEIGHT, to - from], color)
const raised = (x: number, bottom: number, z: number, size: Vector3Tuple, color: string): Solid => ({
  centre: [x, bottom + size[1] / 2, z],
  size,
  color,
})

const colonnade = [
  wallAlongX(-7, -5, 3),
  ...[-1.9, 1.9].flatMap((x) => [
    ...[2, 4.5, 7, 9.5, 12].map((z) => block(x, z, [0.6, WALL_HEIGHT, 0.6], palette.shell)),
    raised(x, WALL_HEIGHT, 7, [0.8, 0.35, 11], palette.coral),
  ]),
]

const corridor = [
  wallAlongZ(-1.7, 15, 24.4),
  wallAlongZ(1.7, 15, 21),
  wallAlongX(24.2, -1.5, 8),
  wallAlongX(20.8, 1.9, 8),
  raised(0, 2.9, 15.3, [3, WALL_HEIGHT - 2.9, 0.6], palette.teal),
]

const tunnel = [
  ...[21, 24].map((z) => block(11.5, z, [7, TUNNEL_HEIGHT, 0.8], palette.violet)),
  raised(11.5, TUNNEL_HEIGHT, 22.5, [7, WALL_HEIGHT - TUNNEL_HEIGHT, 3.8], palette.violet),
]

const gatehouse = [
  wallAlongX(18, 13, EAST - 1.2, palette.blue),
  wallAlongX(18, EAST + 1.2, 23, palette.blue),
  raised(EAST, 2.9, 18, [2.4, WALL_HEIGHT - 2.9, 0.4], palette.blue),
  wallAlongZ(23.2, 17.8, 27),
]

/** Each step runs right through, so the flight goes up one side of a terrace and down the other. */
const stairs = Array.from({ length: STEP.count }, (_, step) =>
  raised(
    EAST,
    step * STEP.rise,
    9,
    [3.2, STEP.rise, 3 + 2 * STEP.going * (STEP.count - step)],
    step % 2 ? palette.shell : palette.teal,
  ),
)

export const pavilion = { x: EAST, z: -2, width: 6.4, eaves: 2.5 }

const posts = [-2.6, 2.6].flatMap((dx) =>
  [-2.6, 2.6].map((dz) => block(pavilion.x + dx, pavilion.z + dz, [0.3, pavilion.eaves, 0.3], palette.bark)),
)

export const masonry = [...colonnade, ...corridor, ...tunnel, ...gatehouse, ...stairs, ...posts]

export const closedDoor = block(EAST, 18, [2.4, 2.9, 0.2], palette.amber)

export const trees = [
  { x: 13, z: -1.1, scale: 1.05 },
  { x: 10.5, z: -3.4, scale: 1 },
  { x: 8, z: -0.9, scale: 1.1 },
  { x: 5.5, z: -3.6, scale: 0.95 },
  { x: 4.8, z: 1, scale: 0.9 },
  { x: 12, z: -7, scale: 1.2 },
  { x: 7.5, z: -7.5, scale: 1 },
  { x: 11, z: 4, scale: 1.15 },
  { x: 7, z: 8, scale: 1.3 },
  { x: 11.5, z: 13, scale: 1 },
  { x: -6, z: 5, scale: 1.2 },
  { x: -7, z: 12, scale: 1 },
]

export const trunks = trees.map(({ x, z }) => block(x, z, [0.3, 3, 0.3], palette.bark))

/** The tour, in order. A story may start at any of its sights. */
const tour = {
  colonnade: [
    { x: 0, z: 0 },
    { x: 0, z: 3.2 },
    { x: -3.4, z: 3.3 },
    { x: -3.4, z: 10.7 },
    { x: 0, z: 10.8 },
  ],
  corridor: [
    { x: 0, z: 18 },
    { x: 0, z: 22.5 },
  ],
  tunnel: [
    { x: 12, z: 22.5, rest: 0.8 },
    { x: EAST, z: 22.5 },
  ],
  door: [
    { x: EAST, z: 20.5 },
    { x: EAST, z: 15, rest: 1.6 },
  ],
  stairs: [
    { x: EAST, z: 13.8 },
    { x: EAST, z: 9, rest: 0.5 },
  ],
  pavilion: [
    { x: EAST, z: -1.5 },
    { x: EAST, z: -2.2, rest: 1.2 },
    { x: 15, z: -2.2 },
  ],
  grove: [
    { x: 7.2, z: -2.6, rest: 1.2 },
    { x: 0, z: -2.2 },
  ],
} satisfies Record<string, Waypoint[]>

export type Sight = keyof typeof tour
export const sights = Object.keys(tour) as Sight[]

/** The `Player` props that begin the tour at a sight. */
export function tourFrom(sight: Sight) {
  const first = sights.indexOf(sight)
  const route = [...sights.slice(first), ...sights.slice(0, first)].flatMap<Waypoint>((name) => tour[name])
  const [from, to] = route
  const start: Vector3Tuple = [from.x, 0, from.z]
  return { route, start, startHeading: Math.atan2(to.x - from.x, to.z - from.z) }
}
