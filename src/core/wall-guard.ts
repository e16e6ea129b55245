import { Vector3 } from 'three'
import { Boom } from './boom.js'
import type { RigContext } from './context.js'
import type { Director, Switch } from './director.js'
import type { Prober } from './prober.js'
import type { Shot } from './shot.js'
import { Spring } from './spring.js'

/** Seconds over which a camera that was held in goes back to its own path. */
const RELEASE_TIME = 0.12
/** A camera that rests against a wall has only just its clearance, and still sees its subject. */
const LEEWAY = 0.9
/** Once the boom holds, this part of the clearance is view enough. */
const GLIMPSE = 0.05
/** Metres. A detour that is let go with less than this left is over. */
const RELEASED = 1e-4

const eye = /* @__PURE__ */ new Vector3()
const shaken = /* @__PURE__ */ new Vector3()

/**
 * Keeps blends and shakes out of walls. A blend whose ends all see one subject goes round what is between them, on a
 * boom from that subject. Any other has no way round, so it goes through, with its near plane drawn in.
 */
export class WallGuard {
  readonly #director: Director
  readonly #prober: Prober
  #blend: Switch | null = null
  #boom: Boom | null = null
  /** The shot whose subject the boom is held by. */
  #anchor: Shot | null = null
  /** From the blend's own path to the guarded one. */
  readonly #detour = new Vector3()
  readonly #left = new Spring()
  readonly #lastClear = new Vector3()

  constructor(director: Director, prober: Prober) {
    this.#director = director
    this.#prober = prober
  }

  apply(shot: Shot, context: RigContext): void {
    const { aim, blending, live } = this.#director
    const prober = this.#prober
    const shakes = !shot.position.equals(aim.position)
    if (context.snap) this.#left.value = this.#left.velocity = 0
    if (!blending || context.snap) this.#boom = null
    if (!blending && !shakes && this.#left.value === 0) return

    const guarded = live?.common.collide && shot.lens.flatness === 0
    prober.use(shot.lens)
    prober.sweep.ignore = live?.target.body ?? null
    if (blending && blending !== this.#blend && !this.#boom) this.#findAnchor()
    this.#blend = blending
    if (!guarded || (this.#boom && !this.#isSeenFrom(live.shot))) this.#boom = null
    this.#detourFrom(aim, context)

    shaken.subVectors(shot.position, aim.position)
    shot.position.addVectors(eye, shaken)
    if (!guarded) return
    prober.keepClear(eye, shot.position)
    // Nothing fits an eye that is right on a surface.
    if (prober.sweep.fraction === 0 && blending) shot.position.copy(this.#lastClear)
    this.#lastClear.copy(shot.position)
  }

  /** Writes `eye`. */
  #detourFrom(aim: Shot, context: RigContext): void {
    const left = this.#left
    eye.copy(aim.position)
    if (this.#boom && this.#anchor) {
      this.#boom.update(this.#anchor.subject, eye, this.#prober, context)
      this.#detour.subVectors(eye, aim.position)
      left.value = Number(!eye.equals(aim.position))
      left.velocity = 0
    } else if (left.value !== 0) {
      left.smoothTime = RELEASE_TIME
      left.step(context)
      if (left.value < RELEASED) left.value = 0
      eye.addScaledVector(this.#detour, left.value)
    }
  }

  #findAnchor(): void {
    const shots = this.#director.takes.layers.map(({ item }) => item.shot)
    // What is left of an earlier detour is where the eye is, and a new boom would not start from there.
    if (this.#left.value !== 0) return
    for (const anchor of shots.filter(({ framed }) => framed).reverse()) {
      this.#anchor = anchor
      if (shots.every((shot) => this.#isSeenFrom(shot))) return void (this.#boom = new Boom())
    }
  }

  #isSeenFrom({ position }: Shot): boolean {
    const prober = this.#prober
    const { sweep } = prober
    if (!this.#anchor) return false
    sweep.from.copy(this.#anchor.subject)
    sweep.to.copy(position)
    sweep.radius = prober.clearance * (this.#boom ? GLIMPSE : LEEWAY)
    prober.cast()
    return sweep.fraction === 1
  }
}
