import { Vector3 } from 'three'
import type { RigContext } from '../context.js'
import type { Director, Switch } from '../direction/director.js'
import { Spring } from '../motion/spring.js'
import type { Shot } from '../shot.js'
import { Boom } from './boom.js'
import type { Detour } from './detour.js'
import { Lookout } from './lookout.js'
import type { Prober } from './prober.js'

/** Seconds over which a camera that was held in goes back to its own path. */
const RELEASE_TIME = 0.1
/** Seconds between looks along the rest of a blend. */
const LOOK_INTERVAL = 0.05
/** Metres from a wall at which the boom stops easing and jumps. Until then the near plane gives way instead. */
const LAST_ROOM = 0.01
/** An interrupted blend can keep this much flatness from an orthographic camera that is long out of sight. */
const TRACE = 1e-5

const eye = /* @__PURE__ */ new Vector3()
const shaken = /* @__PURE__ */ new Vector3()
const unheld = /* @__PURE__ */ new Vector3()

/**
 * Keeps blends and shakes out of walls. A blend whose path is clear is left alone. One that would meet a wall goes
 * round, on a boom from a point that sees both ends. With no such point it goes through, its near plane drawn in.
 */
export class WallGuard {
  readonly #director: Director
  readonly #prober: Prober
  readonly #lookout: Lookout
  #blend: Switch | null = null
  #lookDue = 0
  #hold: { anchor: Vector3; boom: Boom; detour: Detour } | null = null
  /** How far the boom has moved the eye, and how fast that is changing. */
  readonly #pull = new Vector3()
  readonly #pullRate = new Vector3()
  /** What is left of the pulls of booms that have let go, along each axis. */
  readonly #slack = [new Spring(), new Spring(), new Spring()]
  readonly #lastEye = new Vector3()
  #wasClear = false

  constructor(director: Director, prober: Prober) {
    this.#director = director
    this.#prober = prober
    this.#lookout = new Lookout(director, prober)
    for (const spring of this.#slack) spring.smoothTime = RELEASE_TIME
  }

  apply(shot: Shot, context: RigContext): void {
    const { aim, blending, live } = this.#director
    const slack = this.#slack
    const slackens = slack[0].value !== 0 || slack[1].value !== 0 || slack[2].value !== 0
    this.#wasClear &&= blending !== null && !context.snap
    if (!live || !(blending || this.#hold || slackens || !shot.position.equals(aim.position))) return

    const guarded = live.common.collide && shot.lens.flatness < TRACE
    const goal = guarded && blending ? live.shot : null
    this.#prober.use(shot.lens)
    this.#prober.sweep.ignore = live.target.body
    if (this.#hold && (!goal || context.snap || !this.#lookout.sees(this.#hold.anchor, goal.position)))
      this.#letGo()
    for (let i = 0; i < 3; i++) slack[i].step(context)
    eye.x = aim.position.x + slack[0].value
    eye.y = aim.position.y + slack[1].value
    eye.z = aim.position.z + slack[2].value
    if (goal) this.#goRound(shot, goal, context)

    shaken.subVectors(shot.position, aim.position)
    shot.position.addVectors(eye, shaken)
    if (guarded) this.#keepClear(shot, goal)
    else this.#wasClear = false
  }

  /** Moves `eye`. */
  #goRound({ lens }: Shot, goal: Shot, context: RigContext): void {
    const prober = this.#prober
    const { blending } = this.#director
    this.#lookDue = blending === this.#blend ? this.#lookDue - context.dt : 0
    this.#blend = blending
    if (!this.#hold && this.#lookDue < 1e-9) {
      this.#lookDue = LOOK_INTERVAL
      const anchor = this.#lookout.isBlocked(eye, goal) && this.#lookout.findAnchor(eye, goal)
      if (anchor) this.#hold = { anchor, boom: new Boom(), detour: this.#lookout.plan(anchor, goal) }
    }
    if (!this.#hold) return

    unheld.copy(eye)
    this.#hold.detour.apply(eye, this.#hold.anchor)
    prober.clearance = LAST_ROOM
    this.#hold.boom.update(this.#hold.anchor, eye, prober, context)
    prober.use(lens)
    const pull = unheld.subVectors(eye, unheld)
    if (context.dt > 0) this.#pullRate.subVectors(pull, this.#pull).multiplyScalar(1 / context.dt)
    this.#pull.copy(pull)
  }

  #letGo(): void {
    // Only a pull that was easing off carries on: one that was growing would overshoot the anchor.
    if (this.#pullRate.dot(this.#pull) > 0) this.#pullRate.set(0, 0, 0)
    for (let i = 0; i < 3; i++) {
      this.#slack[i].value += this.#pull.getComponent(i)
      this.#slack[i].velocity += this.#pullRate.getComponent(i)
    }
    this.#pull.copy(this.#pullRate.set(0, 0, 0))
    this.#hold = null
    this.#lookDue = 0
  }

  #keepClear({ position, lens }: Shot, goal: Shot | null): void {
    const prober = this.#prober
    const { near } = lens
    prober.keepClear(eye, position)
    if (prober.sweep.fraction > 0) this.#wasClear = true
    else {
      // Nothing fits an eye that is on a surface or in a solid. A blend waits that out, unless it is going to end there.
      this.#wasClear &&= goal !== null && this.#fits(goal.position)
      lens.near = near
      if (!this.#wasClear) return
      prober.use(lens)
      prober.fitNear(position.copy(this.#lastEye))
    }
    this.#lastEye.copy(position)
  }

  #fits(point: Vector3): boolean {
    this.#prober.sweep.radius = this.#prober.clearance
    return this.#prober.isOpen(point, point)
  }
}
