import type { Vector3Tuple } from 'three'
import { Blocks } from '../../scene/Blocks'
import { Forest } from '../../scene/Forest'
import { scatter, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { block } from '../../scene/solids'
import { solids } from './course'

const trees = [-6, -2.5, 9, 35, 43, 49].map((x): Vector3Tuple => [x, 0, -3])

const castle = [
  block(56, -3, [6, 4, 1], palette.stone),
  block(56, -3.5, [2.6, 6.5, 1], '#b9c3d6'),
  block(56, -2.6, [1.5, 2.3, 1], palette.ink),
  ...times(4, (n) => block(53.45 + 1.7 * n, -3.1, [0.9, 4.7, 1], palette.stone)),
  block(56, -4, [0.1, 8.4, 0.1], palette.ink),
  { centre: [56.75, 7.9, -4], size: [1.4, 0.8, 0.05], color: palette.coral },
] satisfies typeof solids

function Blob({
  x,
  y,
  z,
  radius,
  color,
}: {
  x: number
  y: number
  z: number
  radius: number
  color: string
}) {
  return (
    <mesh position={[x, y, z]} scale-x={1.4}>
      <circleGeometry args={[radius, 32]} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
}

/** The course, with a castle at its end and a painted backdrop. */
export function Hillside() {
  return (
    <>
      <Blocks solids={[...solids, ...castle]} />
      <directionalLight position={[-1, 1, 3]} intensity={0.9} />
      <Forest places={trees} />
      {times(9, (n) => (
        <Blob
          key={n}
          x={n * 10 - 12}
          y={-2}
          z={-8 - (n % 2)}
          radius={5 + (n % 3)}
          color={n % 2 ? '#a9d6e6' : '#9bd0d4'}
        />
      ))}
      {times(27, (n) => {
        const cloud = Math.floor(n / 3)
        const x = cloud * 8.5 - 6 + (n % 3)
        return (
          <Blob
            key={n}
            x={x}
            y={6.5 + 5 * scatter(cloud)}
            z={-12}
            radius={n % 3 === 1 ? 0.8 : 0.5}
            color="#fff"
          />
        )
      })}
      {times(40, (n) => (
        <Blob
          key={n}
          x={n * 1.8 - 9}
          y={-0.7 - 1.6 * scatter(n)}
          z={1.2}
          radius={0.08 + 0.04 * (n % 3)}
          color="#b58c6c"
        />
      ))}
    </>
  )
}
