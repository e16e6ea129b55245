import type { ThreeElements } from '@react-three/fiber'
import { palette } from './palette'

export function Tree(props: ThreeElements['group']) {
  return (
    <group {...props}>
      <mesh position-y={0.8} castShadow>
        <cylinderGeometry args={[0.16, 0.24, 1.6, 7]} />
        <meshLambertMaterial color={palette.bark} />
      </mesh>
      <mesh position-y={2.5} scale-y={1.15} castShadow>
        <icosahedronGeometry args={[1.2, 1]} />
        <meshLambertMaterial color={palette.leaf} flatShading />
      </mesh>
    </group>
  )
}
