import { palette } from '../../scene/palette'
import { pavilion } from './plan'

const RISE = 1.3

export function Roof() {
  const { x, z, width, eaves } = pavilion
  return (
    <mesh position={[x, eaves + RISE / 2, z]} rotation-y={Math.PI / 4} castShadow>
      <coneGeometry args={[width / Math.SQRT2, RISE, 4]} />
      <meshLambertMaterial color={palette.coral} flatShading />
    </mesh>
  )
}
