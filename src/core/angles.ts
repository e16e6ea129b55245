import { MathUtils, type Quaternion, type Vector3 } from 'three'
import type { RigContext } from './context.js'

export const TURN = 2 * Math.PI

/** Pitch stops here, one degree short of straight up or down, where yaw would lose its meaning. */
export const STEEPEST = (89 * Math.PI) / 180

/** The same angle, within half a turn of zero. */
export const wrapAngle = (angle: number): number => angle - TURN * Math.round(angle / TURN)

/** The allowed angle nearest to `angle` round the circle. Limits may lie outside ±π, as 150° to 210° does. */
export function clampAngle(angle: number, min: number, max: number): number {
  const middle = (min + max) / 2
  return MathUtils.clamp(max - min < TURN ? middle + wrapAngle(angle - middle) : angle, min, max)
}

/** A level direction of view. Yaw 0 looks along +Z and grows like `rotation.y`; pitch grows upwards. */
export class Angles {
  yaw = 0
  pitch = 0

  setFromDirection({ x, y, z }: Vector3): this {
    this.yaw = Math.atan2(x, z)
    this.pitch = Math.atan2(y, Math.sqrt(x * x + z * z))
    return this
  }

  /** Writes the orientation of a camera that looks this way. */
  orient(out: Quaternion, { target }: RigContext): Quaternion {
    // Euler(pitch, yaw + π, 0, 'YXZ'), without the trigonometry that three would spend on roll.
    const sinYaw = Math.cos(this.yaw / 2)
    const cosYaw = -Math.sin(this.yaw / 2)
    const sinPitch = Math.sin(this.pitch / 2)
    const cosPitch = Math.cos(this.pitch / 2)
    out.x = cosYaw * sinPitch
    out.y = sinYaw * cosPitch
    out.z = -sinYaw * sinPitch
    out.w = cosYaw * cosPitch
    return target.tilted ? out.premultiply(target.horizon) : out
  }
}
