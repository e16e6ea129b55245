import { Vector3 } from 'three'
import type { Tick } from '../motion/spring.js'
import type { Prober } from './prober.js'

/** Seconds ahead, taken in turn. */
const NEAR_HORIZON = 0.09
const MIDDLE_HORIZON = 0.15
const FAR_HORIZON = 0.18
/** A guess is a sphere this fat, and this many metres fatter for each second ahead. */
const RADIUS = 0.17
const DOUBT = 0.6
/** It starts this many radii out, clear of the walls beside the anchor. */
const HEAD_START = 3
/** Metres that the boom moves sideways between guesses, within these guesses a second. */
const SPACING = 0.16
const SLOWEST_RATE = 24
const FASTEST_RATE = 60
/** The anchor will stop at a wall, so its own way is swept too, with this sphere and for this many seconds. */
const ANCHOR_RADIUS = 0.21
const RUN_TIME = 0.5
/** A fat sphere stops earlier than the boom's own will have to, by about its radius beyond this. */
const BOOM_RADIUS = 0.14

/** A boom will have to be this short in this many seconds. */
class Threat {
  length = Infinity
  time = 0.5
  readonly horizon: number

  constructor(horizon: number) {
    this.horizon = horizon
  }
}

const anchorThen = /* @__PURE__ */ new Vector3()
const directionThen = /* @__PURE__ */ new Vector3()

/** Sweeps where a boom is about to be, on a schedule in seconds, so that it sees the same at any frame rate. */
export class Foresight {
  readonly threats = [MIDDLE_HORIZON, FAR_HORIZON, NEAR_HORIZON].map((horizon) => new Threat(horizon))
  /** How far out to look. */
  reach = 0
  readonly #anchor = new Vector3()
  readonly #direction = new Vector3()
  readonly #velocity = new Vector3()
  readonly #swing = new Vector3()
  #started = false
  #due = 0
  #turn = 0
  /** Seconds that the anchor can keep going before it meets a wall. */
  #freeRun = 1

  update(anchor: Vector3, direction: Vector3, prober: Prober, tick: Tick): void {
    const { threats } = this
    const { dt, snap } = tick
    if (!this.#started) {
      this.#anchor.copy(anchor)
      this.#direction.copy(direction)
    }
    this.#started = true
    if (snap || dt > 0) {
      measureRate(this.#velocity, anchor, this.#anchor, tick)
      measureRate(this.#swing, direction, this.#direction, tick)
    }
    this.#freeRun -= dt
    for (let i = 0; i < threats.length; i++) {
      threats[i].time -= dt
      if (snap) threats[i].length = Infinity
    }

    const { x, y, z } = this.#velocity
    const along = x * direction.x + y * direction.y + z * direction.z
    const swing = this.#swing
    const sideways =
      Math.sqrt(Math.abs(x * x + y * y + z * z - along * along)) +
      (Math.sqrt(swing.x * swing.x + swing.y * swing.y + swing.z * swing.z) * this.reach) / 2
    const rate = Math.max(SLOWEST_RATE, Math.min(sideways / SPACING, FASTEST_RATE))
    for (this.#due = Math.min(this.#due + dt * rate, threats.length); this.#due > 0.999; this.#due--) {
      const threat = threats[(this.#turn = (this.#turn + 1) % threats.length)]
      threat.time = threat.horizon
      threat.length = Infinity
      if (sideways + Math.abs(along) < 0.1) continue
      prober.sweep.lookAhead = true
      if (this.#turn === 0) this.#measureFreeRun(prober)
      this.#guess(threat, prober)
      prober.sweep.lookAhead = false
    }
  }

  #measureFreeRun(prober: Prober): void {
    prober.start = 0
    prober.end = RUN_TIME
    prober.sweep.radius = ANCHOR_RADIUS
    prober.aim(this.#anchor, this.#velocity).cast()
    this.#freeRun = prober.reached
  }

  #guess(threat: Threat, prober: Prober): void {
    const { sweep } = prober
    const { horizon } = threat
    const run = Math.max(Math.min(horizon, this.#freeRun), 0)
    anchorThen.x = this.#anchor.x + this.#velocity.x * run
    anchorThen.y = this.#anchor.y + this.#velocity.y * run
    anchorThen.z = this.#anchor.z + this.#velocity.z * run
    const x = this.#direction.x + this.#swing.x * horizon
    const y = this.#direction.y + this.#swing.y * horizon
    const z = this.#direction.z + this.#swing.z * horizon
    const scale = 1 / Math.sqrt(x * x + y * y + z * z)
    directionThen.x = x * scale
    directionThen.y = y * scale
    directionThen.z = z * scale

    sweep.radius = RADIUS + DOUBT * horizon
    prober.start = Math.min(sweep.radius * HEAD_START, this.reach)
    prober.end = this.reach
    prober.aim(anchorThen, directionThen).cast()
    if (sweep.fraction < 1) threat.length = prober.reached + sweep.radius - BOOM_RADIUS
  }
}

/** Writes how fast a vector has changed since `last`, which it brings up to date. */
function measureRate(rate: Vector3, now: Vector3, last: Vector3, { dt, snap }: Tick): void {
  const perSecond = snap ? 0 : 1 / dt
  rate.x = (now.x - last.x) * perSecond
  rate.y = (now.y - last.y) * perSecond
  rate.z = (now.z - last.z) * perSecond
  last.copy(now)
}
