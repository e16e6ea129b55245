import { PlayerTracker, useMoveBasis, usePlayerStores } from 'r3f-game-cameras'
import { type ReactNode, useState } from 'react'
import type { Vector3Tuple } from 'three'
import { Autopilot, autopilotOn, type Waypoint } from './autopilot'
import { Character } from './Character'
import { type Body, createBody, type Drive } from './motor'
import { Robot } from './Robot'
import { cameraRelative, type Scheme } from './schemes'
import type { Solid } from './solids'
import { useGameFrame } from './useGameFrame'
import { type Keys, useStick, WASD } from './useStick'

export interface PlayerProps {
  scheme?: Scheme
  solids?: readonly Solid[]
  /** The loop that the robot runs until the visitor presses one of its keys. */
  route?: readonly Waypoint[]
  /** Plays instead of the route, where there is more to do than run. */
  pilot?: Scheme
  /** `null` leaves the keyboard to the camera, and the robot on its route. */
  keys?: Keys | null
  start?: Vector3Tuple
  startHeading?: number
  /** For a game that reads or pushes the body. It replaces `start` and `startHeading`. */
  body?: Body
  /** Multiplies the running speed. */
  pace?: number
  color?: string
  name?: string
  /** Drawn instead of the plain robot. */
  children?: ReactNode
}

/** The game's side of the library: it moves a robot, and `PlayerTracker` tells the cameras. */
export function Player({
  scheme = cameraRelative,
  solids,
  route = [],
  pilot,
  keys = WASD,
  start = [0, 0, 0],
  startHeading = 0,
  body: givenBody,
  pace = 1,
  color,
  name,
  children,
}: PlayerProps) {
  const stick = useStick(keys)
  const { player } = usePlayerStores()
  const basis = useMoveBasis()
  const [body] = useState(() => givenBody ?? createBody(start, startHeading))
  const [autopilot] = useState(() => new Autopilot())

  function think(drive: Drive, dt: number) {
    drive.velocity.set(0, 0, 0)
    drive.jump = stick.jump
    if (stick.touched) scheme({ stick, basis, body, drive, dt })
    else if (autopilotOn && pilot) pilot({ stick, basis, body, drive, dt })
    else if (autopilotOn) autopilot.steer(route, body, drive, dt)
    drive.velocity.multiplyScalar(pace)
  }
  useGameFrame(() => player.getState().setGrounded(body.grounded))

  return (
    <Character body={body} solids={solids} think={think} name={name}>
      <PlayerTracker>{children ?? <Robot motion={body} color={color} />}</PlayerTracker>
    </Character>
  )
}
