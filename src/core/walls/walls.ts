import { Vector3 } from 'three'
import type { RigContext } from '../context.js'
import type { Director } from '../direction/director.js'
import type { Shot } from '../shot.js'
import { type Stage, STAGE_ORDER } from '../stages/stage.js'
import { Boom } from './boom.js'
import type { Obstacles } from './obstacles.js'
import { Prober } from './prober.js'
import { WallGuard } from './wall-guard.js'

/** Room beside a shoulder, so that the boom behind it runs along the wall without grazing it. */
const SHOULDER_ROOM = 0.25
/** Metres short of a wall that a slide stops, so that the next one starts clear. */
const SLIDE_GAP = 2e-3
/** Two walls and a floor. */
const MOST_SLIDES = 3

const side = /* @__PURE__ */ new Vector3()
const tip = /* @__PURE__ */ new Vector3()
const wish = /* @__PURE__ */ new Vector3()
const lastWall = /* @__PURE__ */ new Vector3()

/** What a rig can ask of the walls. A rig's context has it once the scene has obstacles. */
export class Walls implements Stage {
  readonly order = STAGE_ORDER.walls
  readonly prober = new Prober()
  readonly #director: Director
  readonly #guard: WallGuard
  readonly #booms = new WeakMap<Shot, { arm: Boom; shoulder: Boom }>()

  constructor(director: Director) {
    this.#director = director
    this.#guard = new WallGuard(director, this.prober)
  }

  /** Returns the function that removes them. */
  add(obstacles: Obstacles): () => void {
    const { worlds } = this.prober
    worlds.push(obstacles)
    this.#director.walls = this
    this.#director.wake()
    return () => {
      worlds.splice(worlds.indexOf(obstacles), 1)
      this.#director.wake()
    }
  }

  apply(shot: Shot, context: RigContext): void {
    this.#guard.apply(shot, context)
  }

  /**
   * Pulls the shot in towards its subject until nothing is between them, and returns whether it had to. The `shoulder`
   * offset gives way first.
   */
  tether(shot: Shot, context: RigContext, options?: { shoulder: number }): boolean {
    const prober = this.probe(shot, context)
    let booms = this.#booms.get(shot)
    if (!booms) this.#booms.set(shot, (booms = { arm: new Boom(), shoulder: new Boom() }))
    if (options?.shoulder) {
      const wanted = Math.abs(options.shoulder)
      const { near } = shot.lens
      side.set(Math.sign(options.shoulder), 0, 0).applyQuaternion(shot.quaternion)
      booms.shoulder.update(
        shot.subject,
        tip.copy(shot.subject).addScaledVector(side, wanted + SHOULDER_ROOM),
        prober,
        context,
      )
      shot.position.addScaledVector(side, Math.max(tip.distanceTo(shot.subject) - SHOULDER_ROOM, 0) - wanted)
      shot.lens.near = near
      prober.use(shot.lens)
    }
    booms.arm.update(shot.subject, shot.position, prober, context)
    return booms.arm.retracted
  }

  /** Keeps an eye on the same side of every wall as `anchor`, and its near plane out of them. */
  keepClear(shot: Shot, anchor: Vector3, context: RigContext): void {
    this.probe(shot, context).keepClear(anchor, shot.position)
  }

  /** Takes the shot from `from` towards its position, along any walls in the way. */
  slide(shot: Shot, from: Vector3, context: RigContext): void {
    const prober = this.probe(shot, context)
    const { sweep } = prober
    let cramped = false
    sweep.from.copy(from)
    sweep.to.copy(shot.position)
    wish.subVectors(shot.position, from)
    for (let i = 0; i < MOST_SLIDES; i++) {
      sweep.radius = prober.clearance
      prober.castWhatFits()
      cramped = sweep.radius < prober.clearance
      // Nothing fits an eye that is right on a surface, and it must be able to leave.
      if (sweep.fraction === 1 || sweep.fraction === 0) {
        sweep.from.copy(sweep.to)
        break
      }
      const length = side.subVectors(sweep.to, sweep.from).length()
      const steepness = Math.max(-side.dot(sweep.normal) / length, 1e-3)
      const covered = Math.max(sweep.fraction - SLIDE_GAP / steepness / length, 0)
      sweep.from.addScaledVector(side, covered)
      // Each wall deflects what is left of the wish, not the last slide, or the eye would rattle in a wide corner.
      side.copy(wish.multiplyScalar(1 - covered)).projectOnPlane(sweep.normal)
      if (i > 0 && side.dot(lastWall) < -1e-9) side.projectOnVector(lastWall.cross(sweep.normal))
      lastWall.copy(sweep.normal)
      sweep.to.addVectors(sweep.from, side)
    }
    shot.position.copy(sweep.from)
    if (cramped) prober.fitNear(shot.position)
  }

  /** For sweeps of a rig's own, set up for its lens and to ignore its target's body. */
  probe(shot: Shot, { target }: RigContext): Prober {
    this.prober.use(shot.lens)
    this.prober.sweep.ignore = target.body
    return this.prober
  }
}
