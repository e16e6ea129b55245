import { Group, type Vector3Tuple } from 'three'
import { autopilotOn } from '../../scene/autopilot'
import { palette } from '../../scene/palette'
import { useGameFrame } from '../../scene/useGameFrame'

export const DRONE_RADIUS = 0.55

export function createDrone(home: Vector3Tuple) {
  const object = new Group()
  object.position.set(...home)
  return { object, home, time: 0 }
}

export type DroneState = ReturnType<typeof createDrone>

/** A target that grows from nothing, and drifts from side to side. */
export function Drone({ drone }: { drone: DroneState }) {
  useGameFrame((dt) => {
    const { object, home } = drone
    const time = (drone.time += dt)
    if (autopilotOn)
      object.position.set(home[0] + Math.sin(0.5 * time), home[1] + 0.15 * Math.sin(2 * time), home[2])
    object.scale.setScalar(Math.min(0.1 + 3 * time, 1))
  })
  return (
    <primitive object={drone.object} name="drone">
      <mesh castShadow>
        <sphereGeometry args={[DRONE_RADIUS, 16, 12]} />
        <meshLambertMaterial color={palette.coral} />
      </mesh>
      <mesh position-z={-0.3}>
        <sphereGeometry args={[0.34, 12, 8]} />
        <meshBasicMaterial color={palette.shell} />
      </mesh>
      <mesh position-z={-0.52}>
        <sphereGeometry args={[0.16, 12, 8]} />
        <meshBasicMaterial color={palette.ink} />
      </mesh>
    </primitive>
  )
}
