import { useFrame } from '@react-three/fiber'
import { CameraCollider } from 'r3f-game-cameras'
import { useRef } from 'react'
import type { PointLight, Vector3Tuple } from 'three'
import { Blocks } from '../../scene/Blocks'
import { Ground } from '../../scene/Ground'
import { dressing, furniture, walls } from './plan'

const BRIGHTNESS = 22

function Candle({ at }: { at: Vector3Tuple }) {
  const light = useRef<PointLight>(null)
  useFrame(({ clock }) => {
    const time = clock.elapsedTime + at[2]
    if (light.current)
      light.current.intensity = BRIGHTNESS * (1 + 0.08 * Math.sin(7 * time) * Math.sin(3 * time))
  })
  return (
    <group position={at}>
      <mesh position-y={0.15}>
        <cylinderGeometry args={[0.05, 0.06, 0.3, 8]} />
        <meshBasicMaterial color="#e8d5a8" />
      </mesh>
      <mesh position-y={0.38} scale-y={1.8}>
        <octahedronGeometry args={[0.045]} />
        <meshBasicMaterial color="#ffc24a" />
      </mesh>
      <pointLight
        ref={light}
        position={[-0.4 * Math.sign(at[0]), 1, 0]}
        color="#ffb866"
        distance={11}
        decay={1.6}
      />
    </group>
  )
}

/** A hall at the origin, a corridor along +Z and a library, by candlelight. */
export function House() {
  return (
    <>
      <Ground color="#6b5140" />
      <CameraCollider>
        <Blocks solids={walls} />
      </CameraCollider>
      <Blocks solids={furniture} />
      <Blocks solids={dressing} />
      <Candle at={[-3.7, 0.9, 0.5]} />
      <Candle at={[-1.1, 0.9, 10]} />
      <Candle at={[4.4, 0.9, 23.5]} />
      <Candle at={[-4.7, 0.9, 16.3]} />
    </>
  )
}
