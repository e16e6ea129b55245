import { Vector3 } from 'three'
import { Blocks } from '../../scene/Blocks'
import { palette } from '../../scene/palette'
import { Robot } from '../../scene/Robot'

const AT_THE_WHEEL = { velocity: new Vector3(), grounded: true, aimPitch: -0.3 }
const WHEELS = [-0.72, 0.72].flatMap((x) => [-0.65, 0.8].map((z) => [x, 0.3, z] as const))

/** A kart that faces +Z, with a robot at its wheel. */
export function Kart({ color }: { color: string }) {
  return (
    <>
      <Blocks
        solids={[
          { centre: [0, 0.33, 0.05], size: [1.1, 0.34, 2.1], color },
          { centre: [0, 0.55, 0.7], size: [0.6, 0.25, 0.7], color: palette.shell },
          { centre: [0, 0.55, -0.75], size: [0.6, 0.35, 0.4], color: palette.ink },
          { centre: [0, 0.78, -1], size: [1.4, 0.07, 0.35], color: palette.shell },
        ]}
      />
      {WHEELS.map((position, n) => (
        <mesh key={n} position={position} rotation-z={Math.PI / 2} castShadow>
          <cylinderGeometry args={[0.3, 0.3, 0.32, 14]} />
          <meshLambertMaterial color={palette.ink} />
        </mesh>
      ))}
      <group position={[0, -0.2, -0.1]}>
        <Robot motion={AT_THE_WHEEL} color={color} />
      </group>
    </>
  )
}
