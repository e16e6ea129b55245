import { type Quaternion, Quaternion as Turn, Vector3 } from 'three'
import { expect } from 'vitest'

export type Triple = readonly [number, number, number]
interface Oriented {
  quaternion: Quaternion
}

export const degrees = (angle: number): number => (angle * Math.PI) / 180
export const facing = (yaw: number): Quaternion => new Turn().setFromAxisAngle(new Vector3(0, 1, 0), yaw)
export const forwardOf = ({ quaternion }: Oriented): Vector3 =>
  new Vector3(0, 0, -1).applyQuaternion(quaternion)
export const rightOf = ({ quaternion }: Oriented): Vector3 => new Vector3(1, 0, 0).applyQuaternion(quaternion)
export const upOf = ({ quaternion }: Oriented): Vector3 => new Vector3(0, 1, 0).applyQuaternion(quaternion)
export const yawOf = (view: Oriented): number => Math.atan2(forwardOf(view).x, forwardOf(view).z)
export const pitchOf = (view: Oriented): number => Math.asin(forwardOf(view).y)

export function expectNear(actual: Vector3, expected: Triple | Vector3, tolerance = 1e-6): void {
  const point = expected instanceof Vector3 ? expected : new Vector3(...expected)
  expect(actual.distanceTo(point), `[${actual.toArray()}] against [${point.toArray()}]`).toBeLessThan(
    tolerance,
  )
}

export function expectSameView(
  actual: Oriented & { position: Vector3 },
  expected: Oriented & { position: Vector3 },
  tolerance = 1e-6,
): void {
  expectNear(actual.position, expected.position, tolerance)
  expectNear(forwardOf(actual), forwardOf(expected), tolerance)
  expectNear(upOf(actual), upOf(expected), tolerance)
}
