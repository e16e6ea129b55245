import { EventDispatcher, type Scene } from 'three'
import { RigContext } from '../context.js'
import { Intent } from '../intent.js'
import { Blend } from '../motion/blend.js'
import { Crossfade } from '../motion/crossfade.js'
import { CUT, DEFAULT_BLEND, type Transition } from '../motion/transition.js'
import { Shot } from '../shot.js'
import type { Stage, StageType } from '../stages/stage.js'
import type { Walls } from '../walls/walls.js'
import { Roster } from './roster.js'
import type { CameraHandle, VirtualCamera } from './virtual-camera.js'

/** A longer frame counts as this many seconds. */
export const LONGEST_FRAME = 0.25

/** With reduced motion, a blend of more seconds than this is a cut. */
const LONGEST_GENTLE_BLEND = 0.25

/** A change of camera. `from` is null when no camera was live. */
export interface Switch {
  from: CameraHandle | null
  to: CameraHandle
  duration: number
}

export interface DirectorEvents {
  cut: Switch
  blendstart: Switch
  /** The blend arrived. One that is interrupted gives way to the next `blendstart` or `cut` instead. */
  blendend: Switch
  /** `live` or `blending` changed. */
  change: object
}

/** One of the shots on screen. It has no camera if it is a view that the game set by hand. */
interface Take {
  camera: VirtualCamera | null
  shot: Shot
  blend: Blend
}

const gatesBlend = (camera: VirtualCamera | null): Transition | undefined =>
  camera?.gates.map((gate) => gate.blend?.()).findLast(Boolean)

/** Chooses the live camera of one viewport, steps it and any that are blending out, and makes the final shot. */
export class Director extends EventDispatcher<DirectorEvents> {
  /** What to draw. */
  readonly shot = new Shot()
  /** The shot before shake and the other stages: what the player is aiming. */
  readonly aim = new Shot()
  readonly context = new RigContext()
  /** Fill this before `update`, which uses it up. */
  readonly intent = new Intent()
  readonly roster = new Roster()
  readonly takes = new Crossfade<Take>()
  live: VirtualCamera | null = null
  blending: Switch | null = null
  walls: Walls | null = null
  /** Lets a blend to an orthographic camera keep the scene's fog where it is. */
  scene: Scene | null = null
  paused = false
  timeScale = 1
  /** The blend when nothing else names one. */
  blend: Transition = DEFAULT_BLEND
  /** Overrules the cameras' own blends, by returning one. */
  blendFor: ((from: CameraHandle | null, to: CameraHandle) => Transition | undefined) | undefined
  /** The blend for the next switch alone. */
  nextBlend: Transition | undefined
  /** Counts the frames that did not follow from the one before. */
  cuts = 0
  /** Asks the host for a frame. */
  wake: () => void = () => {}
  /** Writes what is on screen while no camera is live, so that a blend can start from there. */
  readView: (out: Shot) => void = () => {}
  readonly #lookOnly = new Intent()
  readonly #stageTypes = new Map<StageType, Stage>()
  #stages: Stage[] = []
  #started = false

  /** Returns the function that removes the camera. It may still be blended out after that. */
  add(camera: VirtualCamera): () => void {
    camera.director = this
    camera.definition.stages?.forEach((type) => this.stage(type))
    this.roster.cameras.add(camera)
    this.review()
    return () => {
      this.roster.cameras.delete(camera)
      this.review()
    }
  }

  /** This director's stage of the given type, which joins the frame on first use. */
  stage<Instance extends Stage>(type: StageType<Instance>): Instance {
    if (!this.#stageTypes.has(type)) {
      this.#stageTypes.set(type, new type(this))
      this.#stages = [...this.#stageTypes.values()].sort((a, b) => a.order - b.order)
    }
    return this.#stageTypes.get(type) as Instance
  }

  /** Has the cameras ranked again in the next frame. */
  review(): void {
    this.roster.stale = true
    this.wake()
  }

  /** A cut in place of a long blend, if the player has asked for reduced motion. */
  forComfort(blend: Transition): Transition {
    return this.context.settings.reducedMotion && blend.duration > LONGEST_GENTLE_BLEND ? CUT : blend
  }

  /** Advances by `seconds`. Returns the shot to draw, or null if no camera is live. */
  update(seconds: number): Shot | null {
    this.context.dt = seconds > 0 ? Math.min(seconds, LONGEST_FRAME) * this.timeScale : 0
    return this.#advance()
  }

  /** Call this just before drawing the shot. If it returns true, call `undress` just after. */
  dress(): boolean {
    let dressed = false
    for (let i = 0; i < this.#stages.length; i++) dressed = this.#stages[i].dress?.() || dressed
    return dressed
  }

  undress(): void {
    for (let i = this.#stages.length; i--;) this.#stages[i].undress?.()
  }

  /** Leaves the screen to the game until a camera is live again. */
  stop(): void {
    if (!this.live) return
    this.live = this.blending = null
    this.takes.layers.length = 0
    for (const stage of this.#stages) stage.release?.()
    this.dispatchEvent({ type: 'change' })
  }

  #advance(): Shot | null {
    const { context, shot } = this
    context.settled = true
    // Rigs add intent up, so one NaN would stay in them for good.
    if (!this.intent.isFinite()) this.intent.clear()
    if (this.paused) {
      this.intent.clear()
      context.dt = 0
      if (this.live) return this.#holdStill()
    }
    for (let i = 0; i < this.#stages.length; i++) this.#stages[i].prepare?.(context)
    const next = this.roster.choose(this.live)
    const cutsBefore = this.cuts
    if (next) this.#film(next)
    else this.stop()
    this.#started ||= this.roster.cameras.size > 0
    this.intent.clear()
    if (!next) return null

    shot.copy(this.aim)
    context.snap = this.cuts !== cutsBefore
    for (let i = 0; i < this.#stages.length; i++) this.#stages[i].apply?.(shot, context)
    return shot
  }

  #holdStill(): Shot {
    const { viewport } = this.context
    for (let i = 0; i < this.takes.layers.length; i++) this.takes.layers[i].item.camera?.target.interrupt()
    this.shot.lens.aspect = viewport.width / viewport.height
    return this.shot
  }

  #film(live: VirtualCamera): void {
    const { context, takes } = this
    const event = live === this.live ? null : this.#switchTo(live)
    context.intent = this.intent
    context.entering = event !== null
    live.step(context)
    context.entering = false
    context.outgoing = null
    if (context.snap && !event && !takes.fading) this.cuts++
    if (takes.fading) this.#mix(live, !event)
    else this.aim.copy(live.shot)

    if (event) this.#announce(event.duration ? 'blendstart' : 'cut', event)
    if (this.blending && !takes.fading) this.#announce('blendend', this.blending)
  }

  #mix(live: VirtualCamera, wasLive: boolean): void {
    const { context, takes, aim } = this
    const { layers } = takes
    let teleported = wasLive && live.target.teleported
    context.intent = this.#lookOnly
    context.intent.look.copy(this.intent.look)
    takes.step(context)
    for (let i = 0; i < layers.length; i++) {
      const { camera } = layers[i].item
      if (!camera || camera === live) continue
      camera.step(context)
      teleported ||= camera.target.teleported
    }
    if (teleported) {
      takes.finish()
      this.cuts++
    }
    aim.copy(layers[0].item.shot)
    for (let i = 1; i < layers.length; i++)
      layers[i].item.blend.mix(aim, layers[i].item.shot, layers[i], i > 1)
    aim.lens.aspect = live.shot.lens.aspect
  }

  #switchTo(to: VirtualCamera): Switch {
    const { live: from, takes, context } = this
    if (!from) {
      this.readView(this.aim)
      takes.fadeTo({ camera: null, shot: this.aim.snapshot(), blend: new Blend() }, CUT)
    }
    const own =
      to.common.blend ??
      gatesBlend(to) ??
      gatesBlend(from) ??
      (to.definition.cuts || from?.definition.cuts ? CUT : this.blend)
    const transition = this.#started ? (this.nextBlend ?? this.blendFor?.(from, to) ?? own) : CUT
    let take = takes.layers.find(({ item }) => item.camera === to)?.item
    if (!take) {
      take = { camera: to, shot: to.shot, blend: new Blend() }
      to.snap()
      context.outgoing = this.#started ? this.aim : null
      context.inherit = Boolean(from?.rig.gimbal ?? from?.definition.turns)
    }
    takes.fadeTo(take, this.forComfort(transition))
    if (!takes.fading) this.cuts++
    this.nextBlend = undefined
    this.live = to
    return { from, to, duration: takes.duration }
  }

  #announce(type: 'cut' | 'blendstart' | 'blendend', { from, to, duration }: Switch): void {
    this.blending = type === 'blendstart' ? { from, to, duration } : null
    this.dispatchEvent({ type: 'change' })
    this.dispatchEvent({ type, from, to, duration })
  }
}
