import { Blocks } from '../../scene/Blocks'
import { Disc } from '../../scene/Disc'
import { Forest } from '../../scene/Forest'
import { Ground } from '../../scene/Ground'
import { Hills } from '../../scene/Hills'
import { onRing, scatter, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block } from '../../scene/solids'

const HEDGE = '#4fa874'
const PATH = '#efe2c4'
const EDGE = 20
const BEDS = [palette.coral, palette.amber, palette.violet, palette.blue]

export const solids = [
  ...[-EDGE, EDGE].flatMap((side) => [
    block(side, 0, [1, 1.9, 2 * EDGE + 1], HEDGE),
    block(0, side, [2 * EDGE - 1, 1.9, 1], HEDGE),
  ]),
  block(0, 0, [2.4, 0.7, 2.4], palette.stone),
  block(0, 0, [0.8, 1.8, 0.8], palette.teal),
  ...BEDS.flatMap((color, n) => {
    const [x, , z] = onRing((n + 0.5) / 4, 12)
    return [
      block(x, z, [4, 0.7, 4], HEDGE),
      block(x, z, [3.2, 0.85, 3.2], color),
      block(2 * x, 2 * z, [1.4, 1.4, 1.4], color),
    ]
  }),
]

const trees = times(44, (n) => onRing(n / 44, 30 + 5 * scatter(n)))

/** A hedged square with a ring path, and a bed of another colour in each quarter. */
export function Garden() {
  return (
    <>
      <Ground />
      <Disc radius={5} color={PATH} />
      <Disc radius={18} hole={15} color={PATH} />
      {times(4, (n) =>
        times(5, (step) => (
          <Disc key={step} position={onRing(n / 4, 6.2 + 1.9 * step)} radius={0.7} color={PATH} />
        )),
      )}
      <Blocks solids={solids} />
      <Forest places={trees} />
      <Hills />
    </>
  )
}
