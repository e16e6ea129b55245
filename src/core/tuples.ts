import type { Quaternion, QuaternionLike, Vector3 } from 'three'
import type { Vector3Prop } from './props.js'

export type QuaternionProp = QuaternionLike | readonly [x: number, y: number, z: number, w: number]

export function copyVector(out: Vector3, value: Vector3Prop): Vector3 {
  return 'x' in value ? out.copy(value) : out.fromArray(value)
}

export function copyQuaternion(out: Quaternion, value: QuaternionProp): Quaternion {
  return 'x' in value ? out.copy(value) : out.fromArray(value)
}
