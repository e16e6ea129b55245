import { Ray, Vector3 } from 'three'
import type { Director } from '../direction/director.js'
import { Shot } from '../shot.js'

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
    const { point, range } = this
    const { origin, direction } = this.ray
    direction.set(0, 0, -1).applyQuaternion(aim.quaternion)
    const { x, y, z } = point.subVectors(aim.subject, aim.position)
    const level = aim.framed ? Math.max(x * direction.x + y * direction.y + z * direction.z, 0) : 0
    origin.x = aim.position.x + direction.x * level
    origin.y = aim.position.y + direction.y * level
    origin.z = aim.position.z + direction.z * level
    point.x = origin.x + direction.x * range
    point.y = origin.y + direction.y * range
    point.z = origin.z + direction.z * range
    this.hit = false
    if (!walls) return this

    const { sweep } = walls.prober
    sweep.from.copy(origin)
    sweep.to.copy(point)
    sweep.radius = RAY_RADIUS
    sweep.ignore = live?.target.body ?? null
    walls.prober.cast()
    this.hit = sweep.fraction < 1
    point.x = origin.x + direction.x * range * sweep.fraction
    point.y = origin.y + direction.y * range * sweep.fraction
    point.z = origin.z + direction.z * range * sweep.fraction
    return this
  }
}
