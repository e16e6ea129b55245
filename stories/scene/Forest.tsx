import { Instance, Instances } from '@react-three/drei'
import type { Vector3Tuple } from 'three'
import { scatter } from './layout'
import { palette } from './palette'

const GREENS = [palette.leaf, '#4fa874', '#86c566']

/** Many trees in two draw calls. */
export function Forest({ places }: { places: readonly Vector3Tuple[] }) {
  const parts = (height: number, colors: readonly string[]) =>
    places.map(([x, y, z], n) => {
      const scale = 0.9 + 0.6 * scatter(n)
      return (
        <Instance
          key={n}
          position={[x, y + height * scale, z]}
          scale={scale}
          color={colors[n % colors.length]}
        />
      )
    })
  return (
    <>
      <Instances limit={places.length} frustumCulled={false} castShadow>
        <cylinderGeometry args={[0.16, 0.24, 2, 5]} />
        <meshLambertMaterial />
        {parts(0.7, [palette.bark])}
      </Instances>
      <Instances limit={places.length} frustumCulled={false} castShadow>
        <icosahedronGeometry args={[1.3, 0]} />
        <meshLambertMaterial flatShading />
        {parts(2.4, GREENS)}
      </Instances>
    </>
  )
}
