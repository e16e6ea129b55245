import { Vector3 } from 'three'
import type { Tick } from '../motion/spring.js'
import type { Prober } from './prober.js'

/** Metres of room that a boom likes round it, though the lens may need less. */
export const COMFORT = 0.19
/** Guesses a second, though no more than one a frame, and the seconds that each looks ahead. */
const RATE = 18
const HORIZON = 0.15
/** A guess is fatter than the boom, to cover the gap to the next one. It starts a little way out from the anchor. */
const RADIUS = 0.29
const HEAD_START = 0.33
/** The anchor will stop at a wall, so its own way is swept too, with this sphere and for this many seconds. */
const ANCHOR_RADIUS = 0.12
const RUN_TIME = 0.35

/** A boom will have to be this short in this many seconds. */
class Threat {
  length = Infinity
  time = HORIZON
}

const velocity = /* @__PURE__ */ new Vector3()
const anchorThen = /* @__PURE__ */ new Vector3()
const directionThen = /* @__PURE__ */ new Vector3()

/** Sweeps where a boom is about to be, on a schedule in seconds, so that a fast display does not change what it sees. */
export class Foresight {
  readonly threats = [new Threat(), new Threat(), new Threat()]
  readonly #lastAnchor = new Vector3(NaN)
  readonly #lastDirection = new Vector3()
  #due = 0
  #turn = 0
  /** Seconds that the anchor can keep going before it meets a wall. */
  #freeRun = 1

  /** Call it straight after the boom's own sweep. Nothing beyond where that `reached` is a threat. */
  update(anchor: Vector3, direction: Vector3, prober: Prober, tick: Tick): void {
    const { threats } = this
    const { dt, snap } = tick
    for (let i = 0; i < threats.length; i++) {
      threats[i].time -= dt
      if (snap) threats[i].length = Infinity
    }
    this.#freeRun -= dt
    this.#due += dt * RATE
    if (!snap && dt > 0 && this.#due > 0.999) this.#guess(anchor, direction, prober, tick)
    this.#lastAnchor.copy(anchor)
    this.#lastDirection.copy(direction)
  }

  #guess(anchor: Vector3, direction: Vector3, prober: Prober, { dt }: Tick): void {
    const { sweep, reached: room } = prober
    const threat = this.threats[(this.#turn = (this.#turn + 1) % this.threats.length)]
    this.#due = Math.min(this.#due - 1, 0.99)
    threat.time = HORIZON
    threat.length = Infinity

    velocity.subVectors(anchor, this.#lastAnchor).multiplyScalar(1 / dt)
    directionThen.subVectors(direction, this.#lastDirection).multiplyScalar(HORIZON / dt)
    // Nothing is coming at a boom that is all but still, and in its first frame nothing is known.
    const moves = velocity.lengthSq() + directionThen.lengthSq() * (room / HORIZON) ** 2 > 0.01
    if (!moves || room < HEAD_START + RADIUS) return

    sweep.lookAhead = true
    if (this.#turn === 0) {
      prober.start = 0
      prober.end = RUN_TIME
      sweep.radius = ANCHOR_RADIUS
      prober.aim(anchor, velocity).cast()
      this.#freeRun = prober.reached
    }
    anchorThen.copy(anchor).addScaledVector(velocity, Math.max(Math.min(HORIZON, this.#freeRun), 0))
    prober.start = HEAD_START
    prober.end = room - RADIUS
    sweep.radius = RADIUS
    prober.aim(anchorThen, directionThen.add(direction).normalize()).cast()
    // It does not fit beside a wall that the player runs along, where the boom itself may.
    if (sweep.fraction === 0) {
      sweep.radius = COMFORT
      prober.cast()
    }
    sweep.lookAhead = false
    if (sweep.fraction < 1) threat.length = prober.reached + RADIUS
  }
}
