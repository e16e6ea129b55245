import { useCursor } from '@react-three/drei'
import { useState } from 'react'
import type { Vector3Tuple } from 'three'
import { palette } from '../../scene/palette'

const PINK = '#ff1fc8'

/** Something to point at and click: it changes colour. */
export function Crystal({ position }: { position: Vector3Tuple }) {
  const [hovered, setHovered] = useState(false)
  const [lit, setLit] = useState(false)
  useCursor(hovered)
  const color = lit ? palette.glow : PINK
  return (
    <mesh
      position={position}
      rotation-y={0.5}
      scale-y={1.4}
      castShadow
      onPointerOver={() => setHovered(true)}
      onPointerOut={() => setHovered(false)}
      onClick={() => setLit(!lit)}
    >
      <octahedronGeometry args={[0.6]} />
      <meshLambertMaterial color={color} emissive={color} emissiveIntensity={0.25} flatShading />
    </mesh>
  )
}
