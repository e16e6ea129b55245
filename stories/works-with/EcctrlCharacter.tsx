import { useFrame } from '@react-three/fiber'
import { Ecctrl, type EcctrlHandle } from 'ecctrl'
import { PlayerTracker, usePlayerStore } from 'r3f-game-cameras'
import { type ReactNode, useRef } from 'react'
import { useRapierObstacles } from '../physics/useRapierObstacles'
import type { Drive } from '../scene/motor'

/** Below the middle of ecctrl's capsule: its half height, its radius, and the height that it floats at. */
const FEET = -(0.3 + 0.3 + 0.2)

/** An ecctrl character. The game gives it a direction, so that it never reads the camera itself. */
export function EcctrlCharacter({ steer, children }: { steer(dt: number): Drive; children?: ReactNode }) {
  const ecctrl = useRef<EcctrlHandle>(null)
  const body = useRef<EcctrlHandle['body']>(null)
  useRapierObstacles(body)

  useFrame((_, delta) => {
    if (!ecctrl.current) return
    body.current = ecctrl.current.body
    const { velocity, jump } = steer(delta)
    const forward = velocity.lengthSq() > 0
    if (forward) ecctrl.current.setForwardDir(velocity)
    ecctrl.current.setMovement({ forward, jump })
    usePlayerStore.getState().setGrounded(ecctrl.current.isOnGround)
  })

  return (
    <Ecctrl ref={ecctrl} position={[0, -FEET, 0]} maxWalkVel={4.5} useCustomForward>
      <PlayerTracker position-y={FEET}>{children}</PlayerTracker>
    </Ecctrl>
  )
}
