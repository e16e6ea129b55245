import { Quaternion, Vector3 } from 'three'
import type { Shot } from '../shot.js'

const RIGHT = 0
const LEFT = 1
const TOP = 2
const BOTTOM = 3

const scratch = /* @__PURE__ */ new Vector3()

/**
 * Keeps spheres on screen, however far a smoothed shot trails them: it slides the shot, and backs off when sliding
 * is not enough. It starts before they reach the edge, so the camera's speed never jumps. Call `start`, `add` for
 * each sphere, `measure` and `apply`.
 */
export class EdgeGuard {
  /** Set these before `add`: the sphere, in the world. */
  readonly centre = new Vector3()
  radius = 0.5
  /** Set this and `cushion` before `start`: the part of the screen that the spheres may use. */
  fill = 0.5
  /** It starts to act when the shot has fewer metres than this to spare, measured along the view. Above 0. */
  cushion = 0.5
  /** From `measure`: the metres that the shot has to back off. Negative when it has room to spare. */
  shortfall = 0.5
  /** Set this before `apply`: metres to back off in any case. */
  leastSetback = 0.5
  readonly #eye = new Vector3()
  readonly #toView = new Quaternion()
  /** The lens: half the view's height is `#base + #spread * depth`, which covers any flatness. */
  #base = 0.5
  #spread = 0.5
  #slope = 0.5
  #aspect = 0.5
  #near = 0.5
  /** How far a sphere reaches across a slanted side, and across the top, for each metre of its radius. */
  #sideReach = 0.5
  #topReach = 0.5
  /** Metres by which the spheres cross each edge, with the sides scaled to a square screen, and the near plane. */
  readonly #crossings = new Float64Array(4)
  #front = 0.5
  /** Metres over which one sphere takes over from another as the furthest out. */
  #handover = 0.5
  #rounded = 0.5

  start({ position, quaternion, lens }: Shot): void {
    this.#eye.copy(position)
    this.#toView.copy(quaternion).invert()
    this.#slope = Math.tan(lens.fov * (Math.PI / 360)) * this.fill
    this.#spread = this.#slope * (1 - lens.flatness)
    this.#base = (lens.flatness * lens.viewHeight * this.fill) / 2
    this.#aspect = lens.aspect
    this.#near = lens.near
    this.#sideReach = Math.sqrt(1 + (this.#spread * lens.aspect) ** 2)
    this.#topReach = Math.sqrt(1 + this.#spread ** 2)
    this.#handover = (this.cushion * this.#slope) / 2
    for (let edge = 0; edge < 4; edge++) this.#crossings[edge] = -Infinity
    this.#front = -Infinity
    this.leastSetback = 0
  }

  add(): void {
    const { x, y, z } = scratch.subVectors(this.centre, this.#eye).applyQuaternion(this.#toView)
    const half = this.#base - this.#spread * z
    const across = this.radius * this.#sideReach - half * this.#aspect
    const up = this.radius * this.#topReach - half
    const crossings = this.#crossings
    for (let edge = 0; edge < 4; edge++) {
      const side = edge === RIGHT || edge === LEFT
      const sign = edge === RIGHT || edge === TOP ? 1 : -1
      const crossing = side ? (across + sign * x) / this.#aspect : up + sign * y
      const overlap = Math.max(this.#handover - Math.abs(crossing - crossings[edge]), 0)
      crossings[edge] = Math.max(crossings[edge], crossing) + (overlap * overlap) / (4 * this.#handover)
    }
    this.#front = Math.max(this.#front, z + this.radius + this.#near)
  }

  measure(): void {
    const crossings = this.#crossings
    const tall = (crossings[TOP] + crossings[BOTTOM]) / (2 * this.#slope)
    this.#rounded = (crossings[RIGHT] + crossings[LEFT]) / (2 * this.#slope) - tall
    this.#round()
    this.#rounded += tall - this.#front
    this.#round()
    this.shortfall = this.#front + this.#rounded
  }

  apply({ position, quaternion, lens }: Shot): void {
    this.#rounded = this.shortfall - this.leastSetback
    this.#round()
    const setback = this.leastSetback + this.#rounded
    const crossings = this.#crossings
    const slope = this.#slope
    for (let edge = 0; edge < 4; edge++) {
      this.#rounded = crossings[edge] / slope - setback
      this.#round()
      crossings[edge] = this.#rounded * slope
    }
    scratch.x = (crossings[RIGHT] - crossings[LEFT]) * this.#aspect
    scratch.y = crossings[TOP] - crossings[BOTTOM]
    scratch.z = setback
    position.add(scratch.applyQuaternion(quaternion))
    if (lens.flatness > 0) lens.viewHeight += (2 * setback * slope) / this.fill
  }

  /** Makes `#rounded` the greater of itself and 0, with the corner rounded off from above. */
  #round(): void {
    const overlap = Math.max(this.cushion - Math.abs(this.#rounded), 0)
    this.#rounded = Math.max(this.#rounded, 0) + (overlap * overlap) / (4 * this.cushion)
  }
}
