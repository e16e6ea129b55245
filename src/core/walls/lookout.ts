import { Vector3 } from 'three'
import type { Director } from '../direction/director.js'
import { Blend } from '../motion/blend.js'
import { Shot } from '../shot.js'
import { Detour } from './detour.js'
import type { Prober } from './prober.js'

/** The rest of a blend is swept in this many straight pieces. */
const PIECES = 12
/** Metres of room that a path needs to be left alone. A camera at rest against a wall has a little more. */
const PATH_ROOM = 0.12
/** A moving player takes the path along, so its middle needs this many seconds of their travel too, up to these metres. */
const DRIFT_TIME = 0.25
const MOST_DRIFT = 1
/** Metres round a line of sight: what a boom likes, and the least that will do. */
const OPEN_VIEW = 0.2
const GLIMPSE = 0.01
/** Metres that a detour leaves, so that the boom sees nothing to hurry for. */
const DETOUR_ROOM = 0.35
/** Metres from an obstacle at which a way round is sought: to the right, to the left, above and below. */
const SIDESTEPS = [1, 2, 4, 8]

const STILL = { x: 0, y: 0, z: 0 }
const ahead = /* @__PURE__ */ new Shot()
const right = /* @__PURE__ */ new Vector3()
const above = /* @__PURE__ */ new Vector3()

/** Looks along the rest of a blend for walls, and for an anchor: a point that sees both the eye and where it is going. */
export class Lookout {
  readonly #director: Director
  readonly #prober: Prober
  readonly #rest = new Blend()
  readonly #piece = { share: 0.5 }
  readonly #obstacle = new Vector3()
  readonly #spot = new Vector3()
  #sight = GLIMPSE

  constructor(director: Director, prober: Prober) {
    this.#director = director
    this.#prober = prober
  }

  /** Whether the blend would meet a wall between `eye` and `goal`, if both stayed as they are. */
  isBlocked(eye: Vector3, goal: Shot): boolean {
    const prober = this.#prober
    const { sweep } = prober
    this.#rest.arcs = undefined
    this.#rest.swing = 0
    // A camera that is set close to a wall must be able to leave it, and to arrive.
    this.#sight = PATH_ROOM
    const roomy = this.#isOpen(eye, eye) && this.#isOpen(goal.position, goal.position)
    const { x, y, z } = this.#director.live?.target.velocity ?? STILL
    const drift = Math.min(Math.sqrt(x * x + y * y + z * z) * DRIFT_TIME, MOST_DRIFT)
    sweep.to.copy(eye)
    for (let i = 1; i <= PIECES; i++) {
      this.#piece.share = i / PIECES
      this.#rest.mix(ahead.copy(this.#director.aim), goal, this.#piece)
      sweep.from.copy(sweep.to)
      sweep.to.copy(ahead.position)
      sweep.radius = (roomy ? PATH_ROOM : GLIMPSE) + (drift * 4 * (i - 1) * (PIECES - i)) / PIECES ** 2
      prober.cast()
      if (sweep.fraction === 1) continue
      this.#obstacle.lerpVectors(sweep.from, sweep.to, sweep.fraction)
      return true
    }
    return false
  }

  /** Call it after `isBlocked`. The vector that it returns moves with what it stands for. */
  findAnchor(eye: Vector3, goal: Shot): Vector3 | null {
    this.#sight = OPEN_VIEW
    const anchor = this.#findSubject(eye, goal)
    if (anchor) return anchor
    this.#sight = GLIMPSE
    return this.#findSubject(eye, goal) ?? this.#findSidestep(eye, goal)
  }

  /** Finds where the rest of the blend is hidden from an anchor, and by how much. */
  plan(anchor: Vector3, goal: Shot): Detour {
    const { aim, takes } = this.#director
    const detour = new Detour(takes.layers.find(({ item }) => item.shot === goal) ?? takes.layers[0])
    const { sweep } = this.#prober
    this.#rest.swing = 0
    for (let i = 1; i < PIECES; i++) {
      this.#piece.share = i / PIECES
      this.#rest.mix(ahead.copy(aim), goal, this.#piece)
      sweep.from.copy(anchor)
      sweep.to.copy(ahead.position)
      sweep.radius = DETOUR_ROOM
      this.#prober.castWhatFits()
      if (sweep.fraction === 1) continue
      detour.depth = Math.max(detour.depth, 1 - sweep.fraction)
      detour.start = Math.min(detour.start, (i - 1) / PIECES)
      detour.end = (i + 1) / PIECES
    }
    return detour
  }

  /** Whether an anchor is still of use. */
  sees(anchor: Vector3, point: Vector3): boolean {
    this.#sight = GLIMPSE
    return this.#isOpen(anchor, point)
  }

  /** A subject is best, because moving towards it keeps it in its place on screen. */
  #findSubject(eye: Vector3, goal: Shot): Vector3 | null {
    const { takes, live } = this.#director
    if (goal.framed && this.#joins(goal.subject, eye, goal)) return goal.subject
    for (let i = takes.layers.length; i--;) {
      const { shot } = takes.layers[i].item
      if (shot !== goal && shot.framed && this.#joins(shot.subject, eye, goal)) return shot.subject
    }
    const head = live?.target.pivot(undefined, this.#spot)
    return head && this.#joins(head, eye, goal) ? head : null
  }

  #findSidestep(eye: Vector3, goal: Shot): Vector3 | null {
    const spot = this.#spot.subVectors(goal.position, eye)
    right.set(0, 1, 0).applyQuaternion(goal.horizon).cross(spot)
    if (right.lengthSq() < 1e-9) right.set(1, 0, 0).applyQuaternion(goal.horizon)
    above.crossVectors(spot, right.normalize()).normalize()
    for (let i = 0; i < 4 * SIDESTEPS.length; i++) {
      spot.copy(this.#obstacle).addScaledVector(i & 2 ? above : right, SIDESTEPS[i >> 2] * (i & 1 ? -1 : 1))
      if (this.#joins(spot, eye, goal)) return spot
    }
    return null
  }

  #joins(anchor: Vector3, eye: Vector3, goal: Shot): boolean {
    return this.#isOpen(anchor, eye) && this.#isOpen(anchor, goal.position)
  }

  #isOpen(from: Vector3, to: Vector3): boolean {
    this.#prober.sweep.radius = this.#sight
    return this.#prober.isOpen(from, to)
  }
}
