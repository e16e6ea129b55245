import { Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import type { Shot } from '../../core/shot.js'

/** A function that gives the ground's height; true for the tops of the colliders; false for flat ground at 0. */
export type Terrain = ((x: number, z: number) => number) | boolean

/** Metres above and below that colliders are looked for. */
const SURVEY = 200
const PROBE = 1e-3
const MARCHES = 128
const HALVINGS = 24

const sky = /* @__PURE__ */ new Vector3()
const point = /* @__PURE__ */ new Vector3()

/** The ground under a map camera. Points are in level axes. Set the fields, then ask. */
export class Ground {
  terrain: Terrain = false
  /** The radius of the ball that `support` lowers. */
  radius = 0.5

  /** Sets `at.y` to the ground's height there. Over a hole it is left as it is. */
  settle(at: Vector3, shot: Shot, context: RigContext): void {
    const { terrain } = this
    if (terrain === true) {
      this.radius = PROBE
      sky.copy(at).y += SURVEY
      point.copy(at).y -= SURVEY
      if (this.#cast(sky, point, shot, context)) at.y = point.y - PROBE
    } else {
      const height = terrain ? terrain(at.x, at.z) : 0
      if (Number.isFinite(height)) at.y = height
    }
  }

  /** Lowers a ball from the sky to `at`, and raises `at` to where the ground or a collider stops it. */
  support(at: Vector3, shot: Shot, context: RigContext): void {
    const { terrain } = this
    sky.copy(at).y += SURVEY
    this.#cast(sky, at, shot, context)
    if (typeof terrain !== 'function') return
    const height = terrain(at.x, at.z) + this.radius
    if (height > at.y && height < Infinity) at.y = height
  }

  /** Moves `to` back along the line from `from`, to where that first meets the ground. Returns whether it does. */
  pick(from: Vector3, to: Vector3, shot: Shot, context: RigContext): boolean {
    const { terrain } = this
    this.radius = PROBE
    if (terrain === true) return this.#cast(from, to, shot, context)
    if (terrain === false) return false
    let above = 0
    let step = 1 / MARCHES
    let found = false
    for (let halvings = 0; halvings < HALVINGS && above < 1;) {
      point.lerpVectors(from, to, above + step)
      if (point.y < terrain(point.x, point.z)) found = true
      else above += step
      if (!found) continue
      step /= 2
      halvings++
    }
    if (found) to.copy(point)
    return found
  }

  #cast(from: Vector3, to: Vector3, shot: Shot, context: RigContext): boolean {
    const prober = context.walls?.probe(shot, context)
    if (!prober) return false
    const { sweep } = prober
    sweep.from.copy(from).applyQuaternion(context.target.horizon)
    sweep.to.copy(to).applyQuaternion(context.target.horizon)
    sweep.radius = this.radius
    prober.cast()
    if (sweep.fraction === 1) return false
    to.x = from.x + (to.x - from.x) * sweep.fraction
    to.y = from.y + (to.y - from.y) * sweep.fraction
    to.z = from.z + (to.z - from.z) * sweep.fraction
    return true
  }
}
