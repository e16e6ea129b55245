import { RoundedBox } from '@react-three/drei'
import type { ThreeElements } from '@react-three/fiber'
import { palette } from './palette'

/** Something for the robot to hold. Its screen faces +Z, back towards the camera that carries it. */
export function Scanner(props: ThreeElements['group']) {
  return (
    <group {...props}>
      <group rotation={[-0.5, -0.3, 0]}>
        <RoundedBox args={[0.16, 0.24, 0.05]} radius={0.015} smoothness={2}>
          <meshLambertMaterial color={palette.amber} />
        </RoundedBox>
        <mesh position={[0, 0.04, 0.026]}>
          <planeGeometry args={[0.12, 0.11]} />
          <meshBasicMaterial color={palette.ink} />
        </mesh>
        <mesh position={[0, 0.04, 0.027]}>
          <ringGeometry args={[0.032, 0.038, 24]} />
          <meshBasicMaterial color={palette.glow} />
        </mesh>
        <mesh position={[0.05, 0.16, 0]}>
          <cylinderGeometry args={[0.005, 0.005, 0.09, 8]} />
          <meshLambertMaterial color={palette.ink} />
        </mesh>
        <mesh position={[0.04, -0.11, 0]}>
          <sphereGeometry args={[0.07, 16, 12]} />
          <meshLambertMaterial color={palette.coral} />
        </mesh>
      </group>
    </group>
  )
}
