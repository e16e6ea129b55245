import { type KeyboardControlsEntry, useKeyboardControls } from '@react-three/drei'
import { useMoveBasis, usePlayerStore } from 'r3f-game-cameras'
import { useState } from 'react'
import { Vector3 } from 'three'
import { Autopilot, autopilotOn, type Waypoint } from '../scene/autopilot'
import { createBody, type Drive, RUN_SPEED } from '../scene/motor'
import type { RobotMotion } from '../scene/robotPose'
import { type Keys, WASD } from '../scene/useStick'
import { useUnattended } from '../scene/useUnattended'

export const keyMap: KeyboardControlsEntry[] = Object.entries(WASD).map(([name, keys]) => ({
  name,
  keys: [...keys],
}))

/** What the robot's legs follow, where a physics engine moves it. */
export const playerMotion: RobotMotion = {
  get velocity() {
    return usePlayerStore.getState().velocity
  },
  get grounded() {
    return usePlayerStore.getState().grounded ?? true
  },
}

/** Returns a function that says where to run: by drei's `KeyboardControls`, or round `route` until a visitor comes. */
export function useSteering(route: readonly Waypoint[]): (dt: number) => Drive {
  const [, getKeys] = useKeyboardControls<keyof Keys>()
  const basis = useMoveBasis()
  const unattended = useUnattended()
  const [{ drive, autopilot, body }] = useState(() => ({
    drive: { velocity: new Vector3(), jump: false },
    autopilot: new Autopilot(),
    body: createBody([0, 0, 0], 0),
  }))

  return (dt) => {
    if (unattended && autopilotOn) {
      body.position.copy(usePlayerStore.getState().position)
      autopilot.steer(route, body, drive, dt)
      // It hops when it seems to be stuck, and a physics step is not a frame.
      drive.jump = false
    } else {
      const { forward, back, left, right, jump } = getKeys()
      drive.velocity.copy(basis.toWorld(+right - +left, +forward - +back)).multiplyScalar(RUN_SPEED)
      drive.jump = jump
    }
    return drive
  }
}
