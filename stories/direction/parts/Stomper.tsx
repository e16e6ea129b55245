import { useRef } from 'react'
import { MathUtils, type Mesh, type MeshBasicMaterial, type RingGeometry, type Vector3Tuple } from 'three'
import { palette } from '../../scene/palette'
import { useGameFrame } from '../../scene/useGameFrame'

const PERIOD = 2.5
const FALL_TIME = 0.3
const LIFT = 3
const SIZE = 1.6
const RIPPLE_TIME = 0.7

interface StomperProps {
  position: Vector3Tuple
  /** Metres that its ripple spreads. */
  reach: number
  onLand: () => void
}

/** A weight that rises and slams down, over and over. */
export function Stomper({ position, reach, onLand }: StomperProps) {
  const weight = useRef<Mesh>(null)
  const ripple = useRef<Mesh<RingGeometry, MeshBasicMaterial>>(null)
  const sinceLanding = useRef(PERIOD / 2)

  useGameFrame((dt) => {
    const age = (sinceLanding.current += dt) % PERIOD
    if (age < sinceLanding.current) onLand()
    sinceLanding.current = age
    if (!weight.current || !ripple.current) return
    const fallen = Math.max((age - PERIOD + FALL_TIME) / FALL_TIME, 0) ** 2
    weight.current.position.y = SIZE / 2 + LIFT * MathUtils.smoothstep(age, 0.5, 1.9) * (1 - fallen)
    const spread = Math.min(age / RIPPLE_TIME, 1)
    ripple.current.scale.setScalar(1 + spread * (reach - 1))
    ripple.current.material.opacity = 1 - spread
  })

  return (
    <group position={position}>
      <mesh ref={weight} castShadow>
        <cylinderGeometry args={[SIZE * 0.45, SIZE * 0.6, SIZE, 8]} />
        <meshLambertMaterial color={palette.ink} flatShading />
      </mesh>
      <mesh position-y={(LIFT + SIZE + 0.6) / 2} castShadow>
        <cylinderGeometry args={[0.1, 0.1, LIFT + SIZE + 0.6, 8]} />
        <meshLambertMaterial color={palette.amber} />
      </mesh>
      <mesh ref={ripple} position-y={0.03} rotation-x={-Math.PI / 2}>
        <ringGeometry args={[0.93, 1, 64]} />
        <meshBasicMaterial color={palette.coral} transparent depthWrite={false} />
      </mesh>
    </group>
  )
}
