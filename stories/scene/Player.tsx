import { useFrame } from '@react-three/fiber'
import { PlayerTracker, useMoveBasis, usePlayerStores } from 'r3f-game-cameras'
import { useRef, useState } from 'react'
import { type Group, Vector3, type Vector3Tuple } from 'three'
import { Autopilot, type Waypoint } from './autopilot'
import { createBody, type Drive, moveBody } from './motor'
import { Robot } from './Robot'
import { cameraRelative, type Scheme } from './schemes'
import type { Solid } from './solids'
import { type Keys, useStick, WASD } from './useStick'

export interface PlayerProps {
  scheme?: Scheme
  solids?: readonly Solid[]
  /** The loop that the robot runs until the visitor presses one of its keys. */
  route?: readonly Waypoint[]
  /** `null` leaves the keyboard to the camera, and the robot on its route. */
  keys?: Keys | null
  start?: Vector3Tuple
  startHeading?: number
  color?: string
}

/** The longest frame that the cameras count in full. */
const LONGEST_FRAME = 0.25

/** `&autopilot=off` in a story's address keeps the robot at its start, so that a test knows where it is. */
const autopilotOn = new URLSearchParams(location.search).get('autopilot') !== 'off'

/** The game's side of the library: it moves a robot, and `PlayerTracker` tells the cameras. */
export function Player({
  scheme = cameraRelative,
  solids = [],
  route = [],
  keys = WASD,
  start = [0, 0, 0],
  startHeading = 0,
  color,
}: PlayerProps) {
  const group = useRef<Group>(null)
  const stick = useStick(keys)
  const { player } = usePlayerStores()
  const basis = useMoveBasis()
  const [body] = useState(() => createBody(start, startHeading))
  const [drive] = useState<Drive>(() => ({ velocity: new Vector3(), jump: false }))
  const [autopilot] = useState(() => new Autopilot())

  useFrame((_, delta) => {
    const dt = Math.min(delta, LONGEST_FRAME)
    if (stick.touched) {
      scheme({ stick, basis, body, drive, dt })
      drive.jump = stick.jump
    } else if (autopilotOn) {
      autopilot.steer(route, body, drive, dt)
    }
    moveBody(body, drive, solids, dt)
    group.current?.position.copy(body.position)
    group.current?.rotation.set(0, body.heading, 0)
    player.getState().setGrounded(body.grounded)
  })

  return (
    <group ref={group} position={start} rotation-y={startHeading}>
      <PlayerTracker>
        <Robot motion={body} color={color} />
      </PlayerTracker>
    </group>
  )
}
