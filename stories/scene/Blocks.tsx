import type { Solid } from './solids'

/** Draws solids, so that what the player collides with is what the visitor sees. */
export function Blocks({ solids }: { solids: readonly Solid[] }) {
  return solids.map(({ centre, size, color }, index) => (
    <mesh key={index} position={centre} castShadow receiveShadow>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  ))
}
