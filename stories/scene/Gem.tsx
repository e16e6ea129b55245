import { useRef } from 'react'
import type { Mesh, Vector3Tuple } from 'three'
import type { Body } from './motor'
import { palette } from './palette'
import { useGameFrame } from './useGameFrame'

const REACH = 1.3
const SECONDS_AWAY = 8

/** It vanishes when one of `takers` touches it, and grows back later. */
export function Gem({ at, takers }: { at: Vector3Tuple; takers: readonly Body[] }) {
  const mesh = useRef<Mesh>(null)
  const away = useRef(0)
  useGameFrame((dt) => {
    const gem = mesh.current
    if (!gem) return
    away.current -= dt
    if (takers.some(({ position }) => position.distanceTo(gem.position) < REACH)) away.current = SECONDS_AWAY
    gem.visible = away.current <= 0
    gem.scale.set(1, 1.4, 1).multiplyScalar(Math.min(0.1 + 3 * Math.abs(away.current), 1))
    gem.rotation.y += 2 * dt
  })
  return (
    <mesh ref={mesh} position={at} castShadow>
      <octahedronGeometry args={[0.28]} />
      <meshLambertMaterial color={palette.amber} emissive="#7a4a00" flatShading />
    </mesh>
  )
}
