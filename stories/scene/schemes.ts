import type { useMoveBasis } from 'r3f-game-cameras'
import { type Body, type Drive, RUN_SPEED, turnTowards } from './motor'
import type { Stick } from './useStick'

export interface SchemeFrame {
  stick: Stick
  basis: ReturnType<typeof useMoveBasis>
  body: Body
  drive: Drive
  dt: number
}

/** A way of reading the stick: it sets `drive.velocity` and turns the body. */
export type Scheme = (frame: SchemeFrame) => void

/** Up is away from the camera, or up the screen from above. The body faces the way it runs. */
export const cameraRelative: Scheme = ({ stick, basis, body, drive, dt }) => {
  drive.velocity.copy(basis.toWorld(stick.x, stick.y)).multiplyScalar(RUN_SPEED)
  if (stick.x !== 0 || stick.y !== 0) turnTowards(body, basis.heading, dt)
}

/** The same, but the body faces the way the camera looks. */
export const strafe: Scheme = ({ stick, basis, body, drive, dt }) => {
  drive.velocity.copy(basis.toWorld(stick.x, stick.y)).multiplyScalar(RUN_SPEED)
  turnTowards(body, basis.viewHeading, dt, 20)
}

/** Forward and back along the body's facing; left and right turn it, at `turnRate` radians a second. */
export const tankTurningAt =
  (turnRate: number): Scheme =>
  ({ stick, body, drive, dt }) => {
    body.heading -= stick.x * turnRate * dt
    drive.velocity.set(Math.sin(body.heading), 0, Math.cos(body.heading)).multiplyScalar(stick.y * RUN_SPEED)
  }

export const tank = tankTurningAt(Math.PI / 4)

/** Left and right along world X. */
export const sideOn: Scheme = ({ stick, body, drive, dt }) => {
  drive.velocity.set(stick.x * RUN_SPEED, 0, 0)
  // Stopping short of a profile shows the face, and makes every about-turn pass by the camera.
  if (stick.x !== 0) turnTowards(body, Math.sign(stick.x) * 1.2, dt)
}
