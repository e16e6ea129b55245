import { Vector3 } from 'three'
import { T } from './boom.js'
import type { RigContext } from './context.js'
import type { Prober } from './prober.js'

/** A boom will have to be this short in this many seconds. */
export class Threat {
  length = Infinity
  time = 0.5
}

const scratch = /* @__PURE__ */ new Vector3()
const ahead = /* @__PURE__ */ new Vector3()

/** Sweeps where a boom is about to be, on a schedule in seconds, so that it sees the same at any frame rate. */
export class Foresight {
  readonly horizons = [T.h0, T.h1, T.h2].slice(0, T.n)
  readonly threats = this.horizons.map(() => new Threat())
  /** How far out to look. */
  reach = 0
  readonly #anchor = new Vector3()
  readonly #direction = new Vector3()
  readonly #velocity = new Vector3()
  readonly #swing = new Vector3()
  #due = 0
  #turn = 0
  #count = 0
  /** Seconds that the anchor can keep going before it meets a wall. */
  #freeRun = 1

  update(anchor: Vector3, direction: Vector3, prober: Prober, context: RigContext): void {
    const { dt } = context
    const { threats } = this
    if (context.snap) {
      this.#velocity.set(0, 0, 0)
      this.#swing.set(0, 0, 0)
      for (let i = 0; i < threats.length; i++) threats[i].length = Infinity
    } else if (dt > 0) {
      const fresh = 1 - Math.exp(-dt / T.vs)
      this.#velocity
        .multiplyScalar(1 - fresh)
        .addScaledVector(scratch.subVectors(anchor, this.#anchor), fresh / dt)
      this.#swing
        .multiplyScalar(1 - fresh)
        .addScaledVector(scratch.subVectors(direction, this.#direction), fresh / dt)
    }
    this.#anchor.copy(anchor)
    this.#direction.copy(direction)

    this.#freeRun -= dt
    for (let i = 0; i < threats.length; i++) threats[i].time -= dt
    const sideways =
      scratch.copy(this.#velocity).addScaledVector(direction, -this.#velocity.dot(direction)).length() +
      this.#swing.length() * this.reach * 0.5
    this.#due = Math.min(
      this.#due + dt * Math.max(T.minRate, Math.min(sideways / T.spacing, T.rate)),
      threats.length,
    )
    for (; this.#due > 0.999; this.#due--) {
      this.#turn = (this.#turn + 1) % threats.length
      this.#probe(prober)
    }
  }

  #probe(prober: Prober): void {
    const { sweep } = prober
    const threat = this.threats[this.#turn]
    const horizon = this.horizons[this.#turn]
    threat.time = horizon
    threat.length = Infinity
    if (this.#velocity.lengthSq() + this.#swing.lengthSq() < 0.01) return
    sweep.lookAhead = true
    if (this.#count++ % T.every === 0) {
      const longest = T.h1 + 0.2
      sweep.from.copy(this.#anchor)
      sweep.to.copy(this.#anchor).addScaledVector(this.#velocity, longest)
      sweep.radius = T.hr
      prober.cast()
      this.#freeRun = sweep.fraction * longest
    }
    const radius = T.r0 + T.rg * horizon
    const start = Math.min(radius * T.st, this.reach)
    ahead
      .copy(this.#direction)
      .addScaledVector(this.#swing, horizon * T.spin)
      .normalize()
    scratch
      .copy(this.#anchor)
      .addScaledVector(this.#velocity, Math.max(Math.min(horizon * T.damp, this.#freeRun), 0))
    sweep.from.copy(scratch).addScaledVector(ahead, start)
    sweep.to.copy(scratch).addScaledVector(ahead, this.reach)
    sweep.radius = radius
    prober.cast()
    if (sweep.fraction === 0 && T.fb < 0.5) threat.length = Math.max(start, 0.5)
    else if (sweep.fraction === 0) {
      sweep.from.copy(scratch)
      sweep.radius = T.r1
      prober.cast()
      if (sweep.fraction < 1 && sweep.fraction > 0) threat.length = sweep.fraction * this.reach
    } else if (sweep.fraction < 1)
      threat.length = start + sweep.fraction * (this.reach - start) + T.back * (radius - 0.2)
    sweep.lookAhead = false
  }
}
