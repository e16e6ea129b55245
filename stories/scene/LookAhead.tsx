import { useFrame } from '@react-three/fiber'
import { type TurningCameraHandle, useCameraDirector, usePlayerStores } from 'r3f-game-cameras'
import { Vector3 } from 'three'
import { useUnattended } from './useUnattended'

const facing = new Vector3()

/** The autopilot's hand on the mouse: it turns the live camera with the robot until the visitor does anything. */
export function LookAhead() {
  const { live } = useCameraDirector()
  const { player } = usePlayerStores()
  const unattended = useUnattended()

  useFrame(() => {
    if (!unattended || !live || !('look' in live)) return
    const camera = live as TurningCameraHandle
    facing.set(0, 0, 1).applyQuaternion(player.getState().quaternion)
    camera.look(Math.atan2(facing.x, facing.z), camera.pitch)
  })
  return null
}
