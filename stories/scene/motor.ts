import { Group, MathUtils, Vector3, type Vector3Tuple } from 'three'
import type { RobotMotion } from './robotPose'
import { groundHeight, highestFeet, pushOutOfWalls, type Solid } from './solids'

export const RUN_SPEED = 4.5
const JUMP_SPEED = 8
const GRAVITY = 22
const GRIP = 14
const STRIKE_SECONDS = 0.4
/** Short enough that a slow frame cannot carry the body through a wall. */
const LONGEST_STEP = 1 / 60

export interface Body extends RobotMotion {
  /** What is drawn, and what a camera can take as a target. */
  object: Group
  /** The object's own. */
  position: Vector3
  velocity: Vector3
  /** The body's `rotation.y`. */
  heading: number
  grounded: boolean
}

/** What the body is asked to do this frame, by the visitor or the autopilot. */
export interface Drive {
  velocity: Vector3
  jump: boolean
}

export function createBody(position: Vector3Tuple, heading: number): Body {
  const object = new Group()
  object.position.set(...position)
  object.rotation.y = heading
  return { object, position: object.position, velocity: new Vector3(), heading, grounded: true }
}

/** The heading that faces `to` from `from`. */
export const bearing = (from: Vector3, to: Vector3) => Math.atan2(to.x - from.x, to.z - from.z)

/** Eases the body to a heading, the short way round. */
export function turnTowards(body: Body, heading: number, dt: number, rate = 12): void {
  const turn = MathUtils.euclideanModulo(heading - body.heading + Math.PI, 2 * Math.PI) - Math.PI
  body.heading += turn * (1 - Math.exp(-rate * dt))
}

function step(body: Body, drive: Drive, solids: readonly Solid[], dt: number): void {
  const { position, velocity } = body
  const grip = body.reeling ? 0 : GRIP
  velocity.x = MathUtils.damp(velocity.x, drive.velocity.x, grip, dt)
  velocity.z = MathUtils.damp(velocity.z, drive.velocity.z, grip, dt)
  position.x += velocity.x * dt
  position.z += velocity.z * dt
  pushOutOfWalls(position, solids)

  if (drive.jump && body.grounded) velocity.y = JUMP_SPEED
  velocity.y -= GRAVITY * dt
  const ground = groundHeight(position, solids)
  const height = position.y + velocity.y * dt
  position.y = Math.max(ground, Math.min(height, highestFeet(position, solids)))
  if (position.y !== height) velocity.y = 0
  body.grounded = position.y === ground
  body.reeling &&= !body.grounded
  body.striking &&= Math.max(body.striking - dt / STRIKE_SECONDS, 0)
}

export function moveBody(body: Body, drive: Drive, solids: readonly Solid[], dt: number): void {
  const steps = Math.ceil(dt / LONGEST_STEP)
  for (let done = 0; done < steps; done++) step(body, drive, solids, dt / steps)
}
