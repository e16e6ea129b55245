import { Vector3 } from 'three'
import type { RigContext } from './context.js'
import { Foresight } from './foresight.js'
import type { Prober } from './prober.js'

export const T = {
  comfort: 0.2,
  reach: 2,
  out: 0.25,
  acc: 0.08,
  hold: 0.15,
  inT: 0.02,
  max: 28,
  graze: 0.05,
  lead: 0.8,
  h0: 0.1,
  h1: 0.25,
  h2: 0.17,
  n: 2,
  vs: 0.01,
  spacing: 0.15,
  minRate: 15,
  rate: 45,
  hr: 0.2,
  r0: 0.12,
  rg: 0.3,
  st: 2,
  r1: 0.15,
  back: 1,
  every: 4,
  push: 1,
  still: 0.3,
  damp: 1,
  spin: 1,
  fb: 1,
}

/** As thin as a line of sight needs to be. */
const SIGHT_RADIUS = 0.005

/**
 * The arm from a subject to its camera. It shortens ahead of what is about to come between them, and at once if
 * something has. Then it waits, and eases back out.
 */
export class Boom {
  /** Metres of the full arm that are given up. */
  #shortfall = 0
  #length = 0
  /** Metres a second, outwards. */
  #speed = 0
  #sinceThreat = Infinity
  readonly #direction = new Vector3()
  readonly #foresight = new Foresight()
  #patience = 0
  #low = 0
  #room = 0

  get retracted(): boolean {
    return this.#shortfall > 0
  }

  /** Moves `eye` towards `anchor` until it sees the anchor and has `prober.clearance` of room round it. */
  update(anchor: Vector3, eye: Vector3, prober: Prober, context: RigContext): void {
    const direction = this.#direction.subVectors(eye, anchor)
    const full = Math.sqrt(direction.x * direction.x + direction.y * direction.y + direction.z * direction.z)
    if (full < 1e-6) return prober.fitNear(eye)
    direction.multiplyScalar(1 / full)
    if (context.snap || this.#shortfall === 0 || this.#length > full) this.#length = full

    const { sweep } = prober
    const reach = Math.min(full, this.#length + T.reach)
    sweep.from.copy(anchor)
    sweep.to.copy(anchor).addScaledVector(direction, reach)
    sweep.radius = Math.max(prober.clearance, T.comfort)
    prober.castWhatFits()
    const cramped = sweep.radius < prober.clearance
    this.#room = sweep.fraction * reach

    const foresight = this.#foresight
    foresight.reach = reach
    foresight.update(anchor, direction, prober, context)
    if (context.snap) {
      this.#length = this.#room
      this.#speed = 0
      this.#sinceThreat = Infinity
    } else this.#ease(context)
    if (this.#length > this.#room + 1e-9) this.#squeezePast(anchor, prober, context)

    this.#shortfall = full - this.#length
    eye.copy(anchor).addScaledVector(direction, this.#length)
    if (cramped) prober.fitNear(eye)
  }

  #ease(context: RigContext): void {
    const { dt } = context
    const { threats } = this.#foresight
    const length = this.#length
    let limit = this.#room
    let urgency = Math.max(length - limit, 0) / T.graze
    for (let i = 0; i < threats.length; i++) {
      const threat = threats[i]
      if (threat.length < limit) limit = threat.length
      urgency = Math.max(urgency, (length - threat.length) / Math.max(threat.time * T.lead, T.graze))
    }

    this.#sinceThreat += dt
    if (urgency > 1e-3) {
      if (urgency > 3 && this.#speed > 0.5)
        this.#patience =
          this.#sinceThreat < 2 && Math.abs(limit - this.#low) < 0.3 ? 1.3 * this.#sinceThreat + 0.2 : 0
      if (this.#speed < 0) this.#low = limit
      if (this.#speed < 0) this.#sinceThreat = 0
      this.#speed += (-Math.min(urgency, T.max) - this.#speed) * (1 - Math.exp(-dt / T.inT))
      this.#length = Math.max(length + this.#speed * dt, limit)
    } else if (limit - length > 1e-3) {
      if (this.#patience > 0 && limit - length < 0.3) this.#sinceThreat = 0
      const free = this.#sinceThreat > T.hold + this.#patience
      if (free) this.#patience = 0
      const wanted = free ? Math.min((limit - length) / T.out + T.push, Math.sqrt((limit - length) * 60)) : 0
      this.#speed += (wanted - this.#speed) * (1 - Math.exp(-dt / T.acc))
      if (this.#speed < 0) this.#speed = 0
      this.#length = Math.min(length + this.#speed * dt, limit)
    } else {
      this.#speed = 0
      this.#length = limit
      return
    }
    context.settled = false
  }

  /** Something is nearer the arm than is comfortable. That needs no jump while the view and the lens are clear. */
  #squeezePast(anchor: Vector3, prober: Prober, context: RigContext): void {
    const { sweep } = prober
    const room = this.#room
    sweep.from.copy(anchor).addScaledVector(this.#direction, room)
    sweep.to.copy(anchor).addScaledVector(this.#direction, this.#length)
    sweep.radius = SIGHT_RADIUS
    prober.cast()
    const visible = room + sweep.fraction * (this.#length - room)

    const back = Math.max(room, visible - 3 * prober.clearance)
    sweep.from.copy(anchor).addScaledVector(this.#direction, back)
    sweep.to.copy(anchor).addScaledVector(this.#direction, visible)
    sweep.radius = prober.clearance
    prober.cast()
    this.#length = sweep.fraction > 0 ? back + sweep.fraction * (visible - back) : room
    context.settled = false
  }
}
