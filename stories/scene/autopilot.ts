import { Vector3 } from 'three'
import { type Body, type Drive, RUN_SPEED, turnTowards } from './motor'

export interface Waypoint {
  x: number
  z: number
  /** Jump on arriving. */
  jump?: boolean
  /** Seconds to stand still on arriving. */
  rest?: number
}

/** `&autopilot=off` in a story's address keeps characters at their starts, so that a test knows where they are. */
export const autopilotOn = new URLSearchParams(location.search).get('autopilot') !== 'off'

const ARRIVAL_RADIUS = 0.5
const TURN_RATE = 5
const SECONDS_BEFORE_HOP = 0.15

/** Runs a body round a route for ever, and hops over what is in its way. */
export class Autopilot {
  private next = 0
  private rest = 0
  private blockedFor = 0
  private readonly lastPosition = new Vector3()

  steer(route: readonly Waypoint[], body: Body, drive: Drive, dt: number): void {
    drive.velocity.set(0, 0, 0)
    drive.jump = false
    this.rest -= dt
    const waypoint = route[this.next % route.length]
    if (!waypoint || this.rest > 0) return

    const blocked = this.lastPosition.distanceTo(body.position) < 0.1 * RUN_SPEED * dt
    this.lastPosition.copy(body.position)
    this.blockedFor = blocked ? this.blockedFor + dt : 0
    drive.jump = this.blockedFor > SECONDS_BEFORE_HOP + dt

    const toWaypoint = drive.velocity.set(waypoint.x - body.position.x, 0, waypoint.z - body.position.z)
    // A slow frame covers more ground, and would otherwise step over the waypoint.
    if (toWaypoint.length() < Math.max(ARRIVAL_RADIUS, RUN_SPEED * dt)) {
      drive.jump = waypoint.jump ?? false
      this.rest = waypoint.rest ?? 0
      this.next++
    }
    if (toWaypoint.lengthSq() > 0) turnTowards(body, Math.atan2(toWaypoint.x, toWaypoint.z), dt, TURN_RATE)
    toWaypoint.setLength(RUN_SPEED)
  }
}
