import { CameraCollider, useCameraDirector } from 'r3f-game-cameras'
import { type ReactNode, useRef, useState } from 'react'
import { type Mesh, Vector3, type Vector3Tuple } from 'three'
import { createBody, turnTowards } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { Player } from '../../scene/Player'
import { Robot } from '../../scene/Robot'
import { type Scheme, strafe } from '../../scene/schemes'
import { Stage } from '../../scene/Stage'
import { useButton, useHeld } from '../../scene/useButton'
import { useGameFrame } from '../../scene/useGameFrame'
import { useUnattended } from '../../scene/useUnattended'
import { createDrone, Drone, DRONE_RADIUS } from './Drone'
import { Range, solids } from './Range'
import { useTrigger } from './ShooterCamera'
import { Tracer, type TracerProps } from './Tracer'
import { useMarksman } from './useMarksman'
import './crosshair.css'

const HOMES: Vector3Tuple[] = [
  [-4, 2.2, 10],
  [1.5, 4.2, 13],
  [-2.5, 2.4, 19],
  [5, 3.4, 7],
]

interface ShooterProps {
  camera(state: { aiming: boolean; side: number }): ReactNode
}

function Practice({ camera }: ShooterProps) {
  const [body] = useState(() => createBody([0, 0, -2], 0))
  const [drones, setDrones] = useState(() => HOMES.map(createDrone))
  const [shot, setShot] = useState<TracerProps & { count: number }>()
  const [side, setSide] = useState(1)
  const gun = useRef<Mesh>(null)
  const { aim, live, locked } = useCameraDirector()
  const pullTrigger = useTrigger()

  function fire() {
    if (!gun.current) return
    const to = pullTrigger().clone()
    setShot({ from: gun.current.getWorldPosition(new Vector3()), to, count: (shot?.count ?? 0) + 1 })
    setDrones(
      drones.map((drone) => {
        const { object, home } = drone
        const hit = object.position.distanceTo(to) < DRONE_RADIUS + 0.15
        return hit ? createDrone([-home[0], home[1], home[2]]) : drone
      }),
    )
  }
  // The click that locks the pointer is not a shot.
  useButton(locked ? ['KeyF', 'Mouse0'] : ['KeyF'], fire)
  useButton(['KeyQ'], () => setSide(-side))
  const held = useHeld(['ShiftLeft', 'ShiftRight', 'Mouse2'])
  const marks = drones.map(({ object }) => object.position)
  const aiming = useMarksman(marks, fire) || held

  const unattended = useUnattended()
  const time = useRef(0)
  const pilot: Scheme = (frame) => {
    if (!live) return
    time.current += frame.dt
    strafe({ ...frame, stick: { ...frame.stick, x: unattended ? 0.5 * Math.cos(0.8 * time.current) : 0 } })
  }

  useGameFrame((dt) => {
    // The camera starts the way that the body faces, so the body waits for it.
    if (!live) return
    const { x, y, z } = new Vector3(0, 0, -1).applyQuaternion(aim.quaternion)
    turnTowards(body, Math.atan2(x, z), dt, 20)
    body.aimPitch = Math.asin(y)
  })

  return (
    <>
      <Player body={body} solids={solids} scheme={strafe} pilot={pilot} pace={aiming ? 0.4 : 1}>
        <Robot motion={body}>
          <mesh ref={gun} position={[0, -0.2, 0.09]} castShadow>
            <boxGeometry args={[0.1, 0.6, 0.14]} />
            <meshLambertMaterial color={palette.ink} />
          </mesh>
        </Robot>
      </Player>
      <CameraCollider>
        {drones.map((drone) => (
          <Drone key={drone.object.id} drone={drone} />
        ))}
      </CameraCollider>
      {shot && <Tracer key={shot.count} from={shot.from} to={shot.to} />}
      {camera({ aiming, side })}
    </>
  )
}

/** Target practice. A drone that is hit comes back on the other side of the yard. */
export function Shooter(props: ShooterProps) {
  return (
    <Stage
      hint={['Click to look', 'WASD run', 'Click or F fire', 'Right button or Shift aim', 'Q swap shoulder']}
      scenery={<Range />}
      overlay={<div className="crosshair" />}
    >
      <Practice {...props} />
    </Stage>
  )
}
