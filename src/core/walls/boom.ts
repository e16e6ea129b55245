import { Vector3 } from 'three'
import type { Tick } from '../motion/spring.js'
import { COMFORT, Foresight } from './foresight.js'
import { Patience } from './patience.js'
import type { Prober } from './prober.js'

/** As thin as a line of sight needs to be. */
const SIGHT_RADIUS = 0.005
/** Metres past its present end that it looks, for room to ease out into. */
const OUTLOOK = 2.4
/** It aims to be in after this part of the time that it has, but never hurries more than these allow. */
const PUNCTUALITY = 0.4
const QUICKEST = 0.017
const FASTEST = 28
/** Seconds that its speed takes to change, inwards and outwards. */
const IN_RESPONSE = 0.013
const OUT_RESPONSE = 0.06
/** It eases out over this many seconds, at no less than this speed until it has to brake. */
const OUT_TIME = 0.12
const OUT_SPEED = 1.5
const BRAKING = 19
const ARRIVED = 1e-3

/**
 * The arm from a subject to its camera. It shortens ahead of what is about to come between them, and at once if
 * something has. Then it waits, and eases back out.
 */
export class Boom {
  /** Whether it is shorter than it was asked to be. */
  retracted = false
  #length = 0
  /** Metres a second, outwards. */
  #speed = 0
  /** The length at which it would just be comfortable. */
  #room = 0
  readonly #direction = new Vector3()
  readonly #foresight = new Foresight()
  readonly #patience = new Patience()

  /** Moves `eye` towards `anchor` until it sees the anchor and has `prober.clearance` of room round it. */
  update(anchor: Vector3, eye: Vector3, prober: Prober, tick: Tick): void {
    const direction = this.#direction.subVectors(eye, anchor)
    const { x, y, z } = direction
    const full = Math.sqrt(x * x + y * y + z * z)
    if (full < 1e-6) return prober.fitNear(eye)
    const perMetre = 1 / full
    direction.x = x * perMetre
    direction.y = y * perMetre
    direction.z = z * perMetre
    if (tick.snap || !this.retracted || this.#length > full) this.#length = full

    const { sweep } = prober
    prober.start = 0
    prober.end = Math.min(full, this.#length + OUTLOOK)
    sweep.radius = Math.max(prober.clearance, COMFORT)
    prober.aim(anchor, direction).castWhatFits()
    const cramped = sweep.radius < prober.clearance
    this.#room = prober.reached

    this.#foresight.update(anchor, direction, prober, tick)
    this.#ease(tick)
    if (this.#length > this.#room + 1e-9) this.#squeezePast(anchor, prober, tick)

    this.retracted = this.#length < full
    prober.end = this.#length
    if (this.retracted) eye.copy(prober.aim(anchor, direction).sweep.to)
    if (cramped) prober.fitNear(eye)
  }

  #ease(tick: Tick): void {
    const { threats } = this.#foresight
    const length = this.#length
    let limit = this.#room
    let urgency = (length - limit) / QUICKEST
    for (let i = 0; i < threats.length; i++) {
      const threat = threats[i]
      if (threat.length < limit) limit = threat.length
      if (threat.length >= length) continue
      urgency = Math.max(urgency, (length - threat.length) / Math.max(threat.time * PUNCTUALITY, QUICKEST))
    }
    this.#patience.length = length
    this.#patience.limit = limit
    const free = this.#patience.update(this.#direction, tick)

    const { dt } = tick
    const slack = limit - length
    if (tick.snap || Math.abs(slack) < ARRIVED) {
      this.#speed = 0
      this.#length = limit
      return
    }
    tick.settled = false
    if (slack < 0) {
      this.#speed += (-Math.min(urgency, FASTEST) - this.#speed) * (1 - Math.exp(-dt / IN_RESPONSE))
      this.#length = Math.max(length + this.#speed * dt, limit)
    } else {
      const wanted = free ? Math.min(slack / OUT_TIME + OUT_SPEED, Math.sqrt(2 * BRAKING * slack)) : 0
      this.#speed = Math.max(this.#speed + (wanted - this.#speed) * (1 - Math.exp(-dt / OUT_RESPONSE)), 0)
      this.#length = Math.min(length + this.#speed * dt, limit)
    }
  }

  /** Something is nearer the arm than is comfortable. That needs no jump while the view and the lens are clear. */
  #squeezePast(anchor: Vector3, prober: Prober, tick: Tick): void {
    const { sweep } = prober
    prober.start = this.#room
    prober.end = this.#length
    sweep.radius = SIGHT_RADIUS
    prober.aim(anchor, this.#direction).cast()

    prober.end = prober.reached
    prober.start = Math.max(this.#room, prober.end - 3 * prober.clearance)
    sweep.radius = prober.clearance
    prober.aim(anchor, this.#direction).cast()
    this.#length = this.#room
    if (sweep.fraction > 0) this.#length = prober.reached
    tick.settled = false
  }
}
