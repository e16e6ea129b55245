import { useRef } from 'react'
import type { Group, Vector3 } from 'three'
import { palette } from '../../scene/palette'
import { useGameFrame } from '../../scene/useGameFrame'

const SECONDS = 0.3

export interface TracerProps {
  from: Vector3
  to: Vector3
}

/** The streak and the flash of one shot. Give each shot a new `key`. */
export function Tracer({ from, to }: TracerProps) {
  const group = useRef<Group>(null)
  const left = useRef(1)
  const length = from.distanceTo(to)
  useGameFrame((dt) => {
    if (!group.current) return
    group.current.visible = left.current > 0
    group.current.lookAt(from)
    group.current.scale.set(left.current, left.current, 1)
    left.current = Math.max(left.current - dt / SECONDS, 0)
  })
  return (
    <group ref={group} position={to} visible={false}>
      <mesh position-z={length / 2}>
        <boxGeometry args={[0.04, 0.04, length]} />
        <meshBasicMaterial color={palette.glow} />
      </mesh>
      <mesh>
        <icosahedronGeometry args={[0.45]} />
        <meshBasicMaterial color={palette.amber} />
      </mesh>
    </group>
  )
}
