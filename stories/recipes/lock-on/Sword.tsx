import { palette } from '../../scene/palette'

export function Sword() {
  return (
    <group rotation-x={1.9}>
      <mesh position-y={0.1} castShadow>
        <boxGeometry args={[0.06, 0.05, 0.3]} />
        <meshLambertMaterial color={palette.amber} />
      </mesh>
      <mesh position-y={0.6} scale-x={0.4} castShadow>
        <cylinderGeometry args={[0.04, 0.08, 1, 4]} />
        <meshBasicMaterial color={palette.glow} />
      </mesh>
    </group>
  )
}
