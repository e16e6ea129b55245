import { LockOnCamera, OrbitCamera } from 'r3f-game-cameras'
import type { Object3D } from 'three'

/** With no foe, the lock-on camera steps aside and the orbit camera takes over its direction. */
export function AdventureCamera({ foe }: { foe: Object3D | undefined }) {
  return (
    <>
      <OrbitCamera distance={6} recenter />
      <LockOnCamera
        lockOn={foe}
        priority={1}
        blend={0.4}
        distance={5.5}
        screenPosition={[-0.25, -0.1]}
        lockOnScreenPosition={[0.15, 0.25]}
      />
    </>
  )
}
