import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo } from 'react'
import { BufferAttribute, Color, PlaneGeometry, type Vector3Tuple } from 'three'
import { Forest } from '../../scene/Forest'
import { Ground } from '../../scene/Ground'
import { onRing, scatter, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { landAt } from './terrain'

/** The colour of the land up to each height. */
const BANDS = [
  [0.7, '#eddcab'],
  [2.6, '#a5d68c'],
  [5, '#7fbd78'],
  [9, '#a9a6ad'],
  [Infinity, palette.shell],
] as const

export const VILLAGES = [
  { x: 0, z: 3, color: palette.coral },
  { x: 19, z: -8, color: palette.blue },
  { x: -17, z: 15, color: palette.amber },
]

const onLand = (x: number, z: number): Vector3Tuple => [x, landAt(x, z), z]

const trees = times(700, (n) => onLand(84 * scatter(n) - 42, 84 * scatter(n + 900) - 42)).filter(
  ([x, y, z]) =>
    y > 0.9 &&
    y < 5 &&
    Math.sin(0.2 * x + 1) * Math.sin(0.22 * z) > 0.15 &&
    VILLAGES.every((village) => Math.hypot(village.x - x, village.z - z) > 9),
)

function shapeLand(): PlaneGeometry {
  const geometry = new PlaneGeometry(100, 100, 64, 64).rotateX(-Math.PI / 2)
  const { position } = geometry.attributes
  const colors = times(position.count, (n) => {
    const height = landAt(position.getX(n), position.getZ(n))
    position.setY(n, height)
    const [, color] = BANDS.find(([top]) => height < top) ?? BANDS[0]
    return [...new Color(color).offsetHSL(0, 0, 0.04 * scatter(n) - 0.02)]
  })
  geometry.computeVertexNormals()
  return geometry.setAttribute('color', new BufferAttribute(new Float32Array(colors.flat()), 3))
}

function Hut({ roof, ...props }: ThreeElements['group'] & { roof: string }) {
  return (
    <group {...props}>
      <mesh position-y={0.6} castShadow>
        <boxGeometry args={[2, 2, 2]} />
        <meshLambertMaterial color={palette.shell} />
      </mesh>
      <mesh position-y={2.25} rotation-y={Math.PI / 4} castShadow>
        <coneGeometry args={[1.8, 1.3, 4]} />
        <meshLambertMaterial color={roof} flatShading />
      </mesh>
    </group>
  )
}

/** Three villages among hills and woods. `onClick` is the land's. */
export function Island({ onClick }: Pick<ThreeElements['mesh'], 'onClick'>) {
  const land = useMemo(shapeLand, [])
  useEffect(() => () => land.dispose(), [land])
  return (
    <>
      <Ground color="#5db7d6" />
      <mesh geometry={land} onClick={onClick} receiveShadow>
        <meshLambertMaterial vertexColors flatShading />
      </mesh>
      <Forest places={trees} />
      {VILLAGES.map(({ x, z, color }) =>
        times(4, (n) => {
          const [dx, , dz] = onRing([0.03, 0.41, 0.54, 0.69][n], 5.5)
          return <Hut key={n} position={onLand(x + dx, z + dz)} rotation-y={n} roof={color} />
        }),
      )}
    </>
  )
}
