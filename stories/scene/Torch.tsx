import type { ThreeElements } from '@react-three/fiber'
import { palette } from './palette'

/** Something for the robot to hold. It points along -Z, as a camera does. */
export function Torch(props: ThreeElements['group']) {
  return (
    <group {...props}>
      <group rotation-x={-Math.PI / 2}>
        <mesh>
          <cylinderGeometry args={[0.028, 0.028, 0.3, 16]} />
          <meshLambertMaterial color={palette.ink} />
        </mesh>
        <mesh position-y={0.17}>
          <cylinderGeometry args={[0.06, 0.032, 0.1, 16]} />
          <meshLambertMaterial color={palette.amber} />
        </mesh>
        <mesh position={[0.01, -0.04, -0.015]}>
          <capsuleGeometry args={[0.055, 0.05, 4, 16]} />
          <meshLambertMaterial color={palette.coral} />
        </mesh>
      </group>
    </group>
  )
}
