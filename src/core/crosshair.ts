import { Ray, Vector2, Vector3 } from 'three'
import type { Director } from './director.js'
import { screenToRay } from './matrices.js'
import { Shot } from './shot.js'

const MIDDLE = /* @__PURE__ */ new Vector2()
const RAY_RADIUS = 1e-3
/** The game's own camera, while none of ours is live. */
const ownView = /* @__PURE__ */ new Shot()

/** What is in the middle of the screen, as the player aims it: without shake. */
export class Crosshair {
  /** It starts level with the player, so that nothing behind them is aimed at. */
  readonly ray = new Ray()
  /** Where the ray meets a collider, or else its end. */
  readonly point = new Vector3()
  hit = false
  /** Metres that the ray goes. */
  range = 200
  readonly #director: Director

  constructor(director: Director) {
    this.#director = director
  }

  /** Brings the fields up to date with the last frame. */
  update(): this {
    const { walls, live } = this.#director
    const aim = live ? this.#director.aim : ownView
    if (!live) this.#director.readView(ownView)
    const ray = screenToRay(aim, MIDDLE, this.ray)
    if (aim.framed) ray.origin.copy(ray.closestPointToPoint(aim.subject, this.point))
    this.point.copy(ray.direction).multiplyScalar(this.range).add(ray.origin)
    this.hit = false
    if (!walls) return this

    const { sweep } = walls.prober
    sweep.from.copy(ray.origin)
    sweep.to.copy(this.point)
    sweep.radius = RAY_RADIUS
    sweep.ignore = live?.target.body ?? null
    walls.prober.cast()
    this.hit = sweep.fraction < 1
    this.point.lerpVectors(sweep.from, sweep.to, sweep.fraction)
    return this
  }
}
