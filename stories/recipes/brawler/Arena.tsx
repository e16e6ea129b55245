import { Blocks } from '../../scene/Blocks'
import { Disc } from '../../scene/Disc'
import { Ground } from '../../scene/Ground'
import { Hills } from '../../scene/Hills'
import { onRing, scatter, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'

export const RING_HEIGHT = 2

const posts = [-8.4, 8.4].flatMap((x) =>
  [-5.4, 5.4].flatMap((z): Solid[] => [
    block(x, z, [0.5, RING_HEIGHT + 1.2, 0.5], palette.ink),
    { centre: [x, RING_HEIGHT + 1.4, z], size: [0.7, 0.4, 0.7], color: palette.amber },
  ]),
)

export const solids: Solid[] = [
  block(0, 0, [17.4, RING_HEIGHT - 0.3, 11.4], '#8d83a8'),
  { centre: [0, RING_HEIGHT - 0.21, 0], size: [18, 0.38, 12], color: palette.coral },
  { centre: [0, RING_HEIGHT - 0.1, 0], size: [17, 0.2, 11], color: '#f3e7d0' },
  ...posts,
]

/** A raised ring in a lake. */
export function Arena() {
  return (
    <>
      <Ground color="#5db7d6" />
      <Blocks solids={solids} />
      <Disc radius={3.3} hole={3} color={palette.coral} position={[0, RING_HEIGHT + 0.01, 0]} />
      <Disc radius={0.9} color={palette.amber} position={[0, RING_HEIGHT + 0.01, 0]} />
      {times(18, (n) => (
        <mesh
          key={n}
          position={onRing(n / 18, 16 + 10 * scatter(n))}
          rotation-y={n}
          scale={0.8 + 1.4 * scatter(n + 40)}
        >
          <dodecahedronGeometry />
          <meshLambertMaterial color="#8d83a8" flatShading />
        </mesh>
      ))}
      <Hills color={palette.violet} />
    </>
  )
}
