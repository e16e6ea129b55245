import { Vector3 } from 'three'
import { bearing, type Body, type Drive, RUN_SPEED, turnTowards } from './motor'

const scratch = new Vector3()

export function nearest(to: Body, others: readonly Body[]): Body | undefined {
  const gap = ({ position }: Body) => position.distanceTo(to.position)
  return others.filter((other) => other !== to).sort((a, b) => gap(a) - gap(b))[0]
}

/** Faces `foe`, and runs round to its own right and towards it. Each is from -1 to 1. */
export function circle(
  body: Body,
  foe: Body,
  round: number,
  towards: number,
  drive: Drive,
  dt: number,
): void {
  const heading = bearing(body.position, foe.position)
  const touching = body.position.distanceTo(foe.position) < 1.3
  turnTowards(body, heading, dt)
  drive.velocity.set(-round, 0, touching && body.grounded ? Math.min(towards, 0) : towards)
  drive.velocity.applyAxisAngle(body.object.up, heading).clampLength(0, 1).multiplyScalar(RUN_SPEED)
}

/** Starts a blow, unless one is under way. Those in front and within reach are thrown back, and returned. */
export function strike(body: Body, others: readonly Body[], reach: number, force: number): Body[] {
  if (body.striking || body.reeling) return []
  body.striking = 1
  const struck = others.filter(
    (other) =>
      other !== body &&
      other.position.distanceTo(body.position) < reach &&
      Math.cos(bearing(body.position, other.position) - body.heading) > 0.3,
  )
  for (const other of struck) {
    other.velocity.copy(scratch.subVectors(other.position, body.position).setY(0).setLength(force)).setY(6)
    other.grounded = false
    other.reeling = true
  }
  return struck
}
