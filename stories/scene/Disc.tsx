import type { Vector3Tuple } from 'three'

interface DiscProps {
  radius: number
  /** Makes it a ring. */
  hole?: number
  color: string
  position?: Vector3Tuple
}

/** A flat patch of ground. */
export function Disc({ radius, hole = 0, color, position }: DiscProps) {
  return (
    <mesh position={position} rotation-x={-Math.PI / 2} receiveShadow>
      <ringGeometry args={[hole, radius, 48]} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}
