import { palette } from '../scene/palette'

/** A corner of the roof, in the house's own space. */
export const VERTEX = { x: 1, y: 1.5, z: 1 }
export const VERTEX_COLOR = '#ff00aa'

export function Dot({ radius }: { radius: number }) {
  return (
    <mesh renderOrder={2}>
      <sphereGeometry args={[radius]} />
      <meshBasicMaterial color={VERTEX_COLOR} depthTest={false} transparent />
    </mesh>
  )
}

/** The model, with a dot on the vertex that is followed. */
export function House() {
  return (
    <>
      <mesh position-y={0.75} castShadow receiveShadow>
        <boxGeometry args={[1.7, 1.5, 1.7]} />
        <meshLambertMaterial color={palette.shell} />
      </mesh>
      <mesh position={[0, 0.5, 0.85]}>
        <boxGeometry args={[0.55, 1, 0.06]} />
        <meshLambertMaterial color={palette.bark} />
      </mesh>
      <mesh position-y={0.9}>
        <boxGeometry args={[1.76, 0.5, 0.6]} />
        <meshLambertMaterial color={palette.blue} />
      </mesh>
      <mesh position-y={VERTEX.y + 0.55} rotation-y={Math.PI / 4} castShadow>
        <coneGeometry args={[Math.hypot(VERTEX.x, VERTEX.z), 1.1, 4]} />
        <meshLambertMaterial color={palette.teal} flatShading />
      </mesh>
      <group position={[VERTEX.x, VERTEX.y, VERTEX.z]}>
        <Dot radius={0.1} />
      </group>
    </>
  )
}
