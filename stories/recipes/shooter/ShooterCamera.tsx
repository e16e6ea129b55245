import { OrbitCamera, useCameraShake, useCrosshair } from 'r3f-game-cameras'

const input = { pointerLock: true, zoom: false }
const hip = { distance: 3.5, fov: 60, pitch: -0.05, smoothTime: 0.04, blend: 0.2, input }
const sights = { ...hip, distance: 2.8, fov: 36, sensitivity: 0.5, priority: 1 }

/** `side` is 1 for the right shoulder and -1 for the left. */
export function ShooterCamera({ aiming, side }: { aiming: boolean; side: number }) {
  return (
    <>
      <OrbitCamera {...hip} shoulder={0.85 * side} />
      <OrbitCamera {...sights} shoulder={0.85 * side} active={aiming} />
    </>
  )
}

/** Returns a function that kicks the view, and gives the point that the shot hits. */
export function useTrigger() {
  const crosshair = useCrosshair()
  const shake = useCameraShake()
  return () => {
    shake(0.4, { kick: [0, 1, 1] })
    return crosshair().point
  }
}
