import type { Waypoint } from '../scene/autopilot'
import { Blocks } from '../scene/Blocks'
import { Hills } from '../scene/Hills'
import { onRing } from '../scene/layout'
import { palette } from '../scene/palette'
import { block, type Solid } from '../scene/solids'
import { Tree } from '../scene/Tree'

const arch: Solid[] = [
  block(-2.2, 13, [0.8, 3.6, 0.8], palette.blue),
  block(2.2, 13, [0.8, 3.6, 0.8], palette.blue),
  { centre: [0, 3.9, 13], size: [6, 0.6, 1.1], color: palette.amber },
]
const stairs = [1, 2, 3, 4].map((step) => block(-7, 4 + step, [3, step * 0.3, 1], palette.teal))
const crates = [
  block(4, 3, [1, 1, 1], palette.amber),
  block(-3.5, -2.5, [1, 1, 1], palette.violet),
  block(11, 9, [2, 2, 2], palette.coral),
  block(9.5, 10.5, [1, 1, 1], palette.amber),
  block(-11, -4, [2, 1.2, 3], palette.blue),
  block(-5, -11, [1.5, 1.5, 1.5], palette.coral),
  block(3, -12, [4, 0.8, 1.5], palette.teal),
]
const pillars = [-8, -4, 0, 4].map((z) => block(13, z, [0.8, 3.5, 0.8], palette.violet))
const solids = [...arch, ...stairs, block(-7, 10, [3, 1.2, 3], palette.teal), ...crates, ...pillars]

const route: Waypoint[] = [
  { x: 0, z: 4, jump: true },
  { x: -0.5, z: 8 },
  { x: -3.5, z: 8 },
  { x: -4, z: 3.5, rest: 1.5 },
  { x: -6.5, z: 0, jump: true },
  { x: -6.5, z: -5 },
  { x: -2, z: -6.5 },
  { x: 0, z: -3.5 },
  { x: 0, z: 0, rest: 1.5 },
]

/** The `Player` props for this level. */
export const playground = { solids, route }

const TREE_COUNT = 18

/** Open ground, with something different to see in every direction. */
export function Playground() {
  return (
    <>
      <Blocks solids={solids} />
      {Array.from({ length: TREE_COUNT }, (_, n) => (
        <Tree
          key={n}
          position={onRing((n + 0.5) / TREE_COUNT, 19 + ((n * 5) % 7))}
          scale={1 + (n % 3) * 0.25}
        />
      ))}
      <Hills />
    </>
  )
}
