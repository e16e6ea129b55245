import { type Object3D, Quaternion, Vector3 } from 'three'
import { copyVector } from '../core/tuples.js'
import type { PlayerStore } from './player.js'

/** A physics engine draws a teleported body on its way from the old place for a step or two. */
const LONGEST_WAIT = 0.1
/** A body is still on its way if it is further from the destination than this, plus what it could have run. */
const ARRIVED = 0.05
const FASTEST_RUN = 15

const position = /* @__PURE__ */ new Vector3()
const quaternion = /* @__PURE__ */ new Quaternion()
const scratch = /* @__PURE__ */ new Vector3()

/** Publishes an object's world pose to a player store, without undoing a teleport that the object trails. */
export class BodyPublisher {
  readonly #store: PlayerStore
  #teleports: number | undefined
  #waited = Infinity

  constructor(store: PlayerStore) {
    this.#store = store
  }

  /** Returns whether it is waiting for the object to arrive. */
  publish(body: Object3D, dt: number): boolean {
    const player = this.#store.getState()
    body.updateWorldMatrix(true, false)
    body.matrixWorld.decompose(position, quaternion, scratch)
    if (this.#teleports === undefined) return this.#teleport()
    if (player.teleports !== this.#teleports) this.#waited = 0
    this.#teleports = player.teleports

    if (this.#waited < Infinity) {
      const away =
        copyVector(scratch, player.position).distanceTo(position) >
        ARRIVED + FASTEST_RUN * (this.#waited + dt)
      if (away && this.#waited > LONGEST_WAIT) return this.#teleport()
      this.#waited = away ? this.#waited + dt : Infinity
      if (away) return true
      player.link.seams++
    }
    player.setPose(position, quaternion)
    return false
  }

  #teleport(): false {
    this.#store.getState().teleport(position, quaternion)
    this.#teleports = this.#store.getState().teleports
    this.#waited = Infinity
    return false
  }
}
