import { ChaseCamera } from 'r3f-game-cameras'

export function KartCamera({ lookBack }: { lookBack: boolean }) {
  return (
    <ChaseCamera
      pivot={[0, 1.5, 0]}
      distance={4.5}
      pitch={-0.2}
      fov={58}
      // At the kart's top speed, the camera is this much further back and this much wider.
      maxSpeed={20}
      speedDistance={0.8}
      speedFov={14}
      smoothTime={0.2}
      lookBack={lookBack}
    />
  )
}
