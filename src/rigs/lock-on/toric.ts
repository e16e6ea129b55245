import { type Vector2, Vector3 } from 'three'
import { type Angles, TURN } from '../../core/angles.js'
import type { Lens } from '../../core/lens.js'

/** The most that the line between two subjects is seen side-on, as a sine. Nearer together, they close up on screen. */
const MOST_SIDE_ON = 0.7
/** From this part of that, they start to. */
const EASE_FROM = 0.8

/** Writes the unit vector through a point of the screen, in the camera's own axes. */
export function sightLine(screen: Vector2, { fov, aspect }: Lens, out: Vector3): Vector3 {
  const slope = Math.tan(fov * (Math.PI / 360))
  const x = screen.x * slope * aspect
  const y = screen.y * slope
  const length = Math.sqrt(x * x + y * y + 1)
  out.x = x / length
  out.y = y / length
  out.z = -1 / length
  return out
}

/**
 * Solves for the level camera that shows two subjects at two places on screen, from a given distance to the first.
 * The eye and the two make a triangle with two sides and an angle known, as in Lino and Christie's toric space.
 */
export class Toric {
  /** Set these before `solve`: the two sight lines, from the first subject to the second in level axes, and the distance. */
  readonly first = new Vector3()
  readonly second = new Vector3()
  readonly between = new Vector3()
  distance = 0.5

  /** Turns `angles` to the answer. It goes the short way to the pair's bearing, and so passes behind the first. */
  solve(angles: Angles): void {
    const { first, second, between } = this
    const apart = Math.sqrt(between.x ** 2 + between.y ** 2 + between.z ** 2) + 1e-9
    const cos = first.x * second.x + first.y * second.y + first.z * second.z
    // The law of sines gives the angle at the second subject.
    const wanted = (this.distance * Math.sqrt(Math.max(1 - cos * cos, 0))) / apart + 1e-12
    const from = EASE_FROM * MOST_SIDE_ON
    const rest = MOST_SIDE_ON - from
    const sine = wanted < from ? wanted : from + rest * Math.tanh((wanted - from) / rest)
    const swing = Math.asin(sine) + Math.asin(Math.min((sine * apart) / this.distance, 1))

    // The way from the first to the second, as the camera sees it.
    const aside = Math.sin(swing) / Math.sqrt(Math.max(1 - cos * cos, 1e-12))
    const along = Math.cos(swing) - aside * cos
    const right = first.x * along + second.x * aside
    const up = first.y * along + second.y * aside
    const ahead = -(first.z * along + second.z * aside)

    const rise = between.y / apart / Math.sqrt(up * up + ahead * ahead)
    angles.pitch = Math.asin(Math.max(-1, Math.min(rise, 1))) - Math.atan2(up, ahead)
    const level = Math.max(ahead * Math.cos(angles.pitch) - up * Math.sin(angles.pitch), 0)
    const turn = Math.atan2(between.x, between.z) - angles.yaw
    angles.yaw += turn - TURN * Math.round(turn / TURN) + Math.atan2(right, level)
  }
}
