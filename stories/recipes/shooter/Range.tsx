import { CameraCollider } from 'r3f-game-cameras'
import { Blocks } from '../../scene/Blocks'
import { Hills } from '../../scene/Hills'
import { palette } from '../../scene/palette'
import { block } from '../../scene/solids'

const CONCRETE = '#b9c3d6'

export const solids = [
  block(0, -8, [25, 4, 1], CONCRETE),
  block(0, 24, [25, 4, 1], CONCRETE),
  block(-12, 8, [1, 4, 31], CONCRETE),
  block(12, 8, [1, 4, 31], CONCRETE),
  ...[0, 8, 16].flatMap((z) => [-11.6, 11.6].map((x) => block(x, z, [1, 4.6, 1], palette.blue))),
  ...[-6, 0, 6].map((x) => block(x, 23.6, [1, 4.6, 1], palette.blue)),
  block(-4, 3, [3, 1, 0.6], palette.amber),
  block(3.5, 4, [3, 1, 0.6], palette.amber),
  block(8.5, 9, [2.4, 2.5, 6], palette.teal),
  block(-8.5, 12, [2.4, 2.5, 6], palette.violet),
  block(-1.5, 11, [1.2, 1.2, 1.2], palette.blue),
  block(3, 17, [4, 1.2, 1.2], palette.teal),
]

/** A walled yard with cover. Its colliders stop shots as well as the camera. */
export function Range() {
  return (
    <>
      <CameraCollider>
        <Blocks solids={solids} />
        <mesh position={[0, -0.5, 8]} visible={false}>
          <boxGeometry args={[25, 1, 33]} />
        </mesh>
      </CameraCollider>
      <Hills />
    </>
  )
}
