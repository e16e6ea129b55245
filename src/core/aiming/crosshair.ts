import { Ray, Vector3 } from 'three'
import type { Director } from '../direction/director.js'
import { Shot } from '../shot.js'

const RAY_RADIUS = 1e-3
/** The game's own camera, while none of ours is live. */
const ownView = /* @__PURE__ */ new Shot()

/** What is in the middle of the screen, as the player aims it: without shake. */
export class Crosshair {
  /** It starts level with the player, so that nothing behind them is aimed at, unless that is across a wall. */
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
    const prober = walls?.prober
    if (prober) {
      prober.sweep.radius = RAY_RADIUS
      prober.sweep.ignore = live?.target.body ?? null
      // Beside a player who is against a wall, that spot may be on the wall's other side.
      if (level > 0 && !prober.isOpen(aim.subject, origin)) origin.copy(aim.position)
      prober.start = 0
      prober.end = range
      prober.aim(origin, direction).cast()
    }
    const reach = prober ? prober.reached : range
    this.hit = prober !== undefined && prober.sweep.fraction < 1
    point.x = origin.x + direction.x * reach
    point.y = origin.y + direction.y * reach
    point.z = origin.z + direction.z * reach
    return this
  }
}
