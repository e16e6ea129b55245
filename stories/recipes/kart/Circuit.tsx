import { useMemo } from 'react'
import { Color, Vector3 } from 'three'
import { Blocks } from '../../scene/Blocks'
import { Forest } from '../../scene/Forest'
import { Ground } from '../../scene/Ground'
import { Hills } from '../../scene/Hills'
import { scatter, times } from '../../scene/layout'
import { bearing } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { block, type Solid } from '../../scene/solids'
import { distanceFromMiddle, ROAD_WIDTH, roadPoint, STEPS } from './track'

const HALF = ROAD_WIDTH / 2
const ASPHALT = '#6b7385'
const KERB = [palette.coral, palette.shell]

/** Side by side across the road: each one's edges, and the colours that it takes in turn. */
const STRIPES: [from: number, to: number, colors: string[]][] = [
  [-HALF - 0.9, -HALF, KERB],
  [-HALF, -0.1, [ASPHALT]],
  [-0.1, 0.1, [ASPHALT, ASPHALT, palette.shell]],
  [0.1, HALF, [ASPHALT]],
  [HALF, HALF + 0.9, KERB],
]

function paveRoad() {
  const corners = STRIPES.flatMap(([right, left, colors]) =>
    times(STEPS, (step) => {
      const quad = [
        roadPoint(step, right),
        roadPoint(step + 1, right),
        roadPoint(step + 1, left),
        roadPoint(step, left),
      ]
      return [0, 1, 2, 0, 2, 3].map((n) => ({ at: quad[n], color: new Color(colors[step % colors.length]) }))
    }).flat(),
  )
  return {
    position: new Float32Array(corners.flatMap(({ at }) => [...at])),
    color: new Float32Array(corners.flatMap(({ color }) => [...color])),
    normal: new Float32Array(corners.flatMap(() => [0, 1, 0])),
  }
}

const trees = times(260, (n) => new Vector3(150 * scatter(n) - 75, 0, 150 * scatter(n + 500) - 75))
  .filter((place) => distanceFromMiddle(place) > HALF + 4)
  .map((place) => place.toArray())

const gantry: Solid[] = [
  ...[-7, 7].map((x) => block(x, 0, [0.6, 6.6, 0.6], palette.amber)),
  ...times(28, (n): Solid => {
    const [column, row] = [n % 14, Math.floor(n / 14)]
    const color = (column + row) % 2 ? palette.ink : palette.shell
    return { centre: [column - 6.5, 5.2 + 0.8 * row, 0], size: [1, 0.8, 0.2], color }
  }),
  block(0, 0, [ROAD_WIDTH, 0.02, 0.6], palette.shell),
]

/** A closed road through woods. */
export function Circuit() {
  const road = useMemo(paveRoad, [])
  return (
    <>
      <Ground />
      <mesh receiveShadow>
        <bufferGeometry>
          {Object.entries(road).map(([name, values]) => (
            <bufferAttribute key={name} attach={`attributes-${name}`} args={[values, 3]} />
          ))}
        </bufferGeometry>
        <meshLambertMaterial vertexColors />
      </mesh>
      <group position={roadPoint(9)} rotation-y={bearing(roadPoint(8), roadPoint(10))}>
        <Blocks solids={gantry} />
      </group>
      <Forest places={trees} />
      <Hills scale={2} />
    </>
  )
}
