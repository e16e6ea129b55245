import { CameraCollider } from 'r3f-game-cameras'
import { Blocks } from '../../scene/Blocks'
import { Disc } from '../../scene/Disc'
import { Forest } from '../../scene/Forest'
import { Ground } from '../../scene/Ground'
import { Hills } from '../../scene/Hills'
import { onRing, scatter, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'

const SANDSTONE = '#e3cfa6'
const WEATHERED = '#cdb68a'
const EDGE = 19

const columns = times(10, (n) => {
  const [x, , z] = onRing((n + 0.5) / 10, 13)
  const height = [5, 2.2, 5, 1.2, 3.6][n % 5]
  return [block(x, z, [1.5, 0.5, 1.5], WEATHERED), block(x, z, [1, height, 1], SANDSTONE)]
}).flat()

const walls: Solid[] = [
  ...[-EDGE, EDGE].flatMap((side) => [
    block(side, 0, [1, 2.4, 2 * EDGE + 1], WEATHERED),
    block(0, side, [2 * EDGE - 1, 2.4, 1], WEATHERED),
  ]),
  block(-2.6, 18, [1.6, 6, 1.6], SANDSTONE),
  block(2.6, 18, [1.6, 6, 1.6], SANDSTONE),
  block(0, 18.4, [3.6, 6, 0.4], palette.teal),
  { centre: [0, 6.5, 18], size: [8, 1, 2], color: WEATHERED },
]

export const solids = [...columns, ...walls]
const trees = times(44, (n) => onRing(n / 44, 29 + 5 * scatter(n)))

/** A paved court in a ring of broken columns. The ground and the walls stop the camera, and the columns fade. */
export function Ruins() {
  return (
    <>
      <Disc radius={11} color="#f0e6cf" />
      {[2, 6, 10.6].map((hole) => (
        <Disc key={hole} hole={hole} radius={hole + 0.4} color={WEATHERED} position={[0, 0.01, 0]} />
      ))}
      <CameraCollider>
        <Ground />
        <Blocks solids={walls} />
      </CameraCollider>
      <CameraCollider fade>
        <Blocks solids={columns} />
      </CameraCollider>
      <Forest places={trees} />
      <Hills />
    </>
  )
}
