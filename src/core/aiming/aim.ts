import type { Vector2, Vector3 } from 'three'
import { type Angles, TURN } from '../angles.js'
import type { Lens } from '../lens.js'

/** Writes where a level camera with these angles shows something that lies along `direction`, in level axes. */
export function projectDirection(
  { yaw, pitch }: Angles,
  direction: Vector3,
  lens: Lens,
  out: Vector2,
): Vector2 {
  const right = direction.z * Math.sin(yaw) - direction.x * Math.cos(yaw)
  const ahead = direction.z * Math.cos(yaw) + direction.x * Math.sin(yaw)
  const up = direction.y * Math.cos(pitch) - ahead * Math.sin(pitch)
  // What is behind the camera counts as far off the screen, on the side that is nearer to turn to.
  const depth = Math.max(direction.y * Math.sin(pitch) + ahead * Math.cos(pitch), 1e-6)
  const halfHeight = depth * Math.tan(lens.fov * (Math.PI / 360))
  out.x = right / halfHeight / lens.aspect
  out.y = up / halfHeight
  return out
}

/** Turns `angles`, the short way, so that what lies along `direction` appears at `screen`. */
export function aimAt(angles: Angles, direction: Vector3, lens: Lens, screen: Vector2): void {
  const { x, y, z } = direction
  const slope = Math.tan(lens.fov * (Math.PI / 360))
  const right = screen.x * slope * lens.aspect
  const up = screen.y * slope
  const rise = (y / (Math.sqrt(x * x + y * y + z * z) || 1)) * Math.sqrt(1 + (right * right) / (1 + up * up))
  angles.pitch = Math.asin(Math.max(Math.min(rise, 1), -1)) - Math.atan(up)
  const ahead = Math.cos(angles.pitch) - up * Math.sin(angles.pitch)
  const turn = Math.atan2(x, z) + Math.atan2(right, ahead) - angles.yaw
  angles.yaw += turn - TURN * Math.round(turn / TURN)
}
