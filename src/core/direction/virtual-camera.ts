import { MathUtils } from 'three'
import { type Bindings, mergeBindings } from '../bindings.js'
import type { RigContext } from '../context.js'
import { Glide } from '../motion/glide.js'
import { sameOptions } from '../props.js'
import type { Rig, RigDefinition } from '../rig.js'
import type { CameraSettings } from '../settings.js'
import { Shot } from '../shot.js'
import { Target } from '../target.js'
import type { ReadableStore } from '../target-source.js'
import {
  type CameraOptions,
  type CommonOptions,
  type CommonProps,
  readCameraProps,
} from './camera-options.js'
import type { Director } from './director.js'
import type { Gate } from './gate.js'

/** What a camera's `ref` holds. */
export interface CameraHandle {
  readonly name: string
  /** This camera's own shot, before any blend or shake. It is rewritten every frame: see `snapshot()`. */
  readonly shot: Shot
  /** Drops all smoothing in the next frame. */
  snap(): void
}

export interface TurningCameraHandle extends CameraHandle {
  readonly yaw: number
  readonly pitch: number
  /** Sets the angles, within the limits, and holds off automatic turning as input does. */
  look(yaw: number, pitch: number): void
}

/** A rig's own props are checked as they are read. */
type GivenProps<Options> = CommonProps & { [Key in keyof Options]?: unknown }

/** A rig with its options, its target and its last good shot: what a director chooses between. */
export class VirtualCamera<Options = unknown> implements TurningCameraHandle {
  readonly shot = new Shot()
  readonly target = new Target()
  readonly definition: RigDefinition<Options>
  readonly rig: Rig<Options>
  common: CommonOptions
  options: Options
  /** Null when it ignores devices. */
  bindings: Bindings | null = null
  /** The zones and sequences that have a say in whether it is active. */
  gates: readonly Gate[] = []
  director: Director | null = null
  /** The preferences that its host puts in force while it is live. */
  settings: ReadableStore<CameraSettings> | undefined
  /** Whether the next step forgets its history. */
  snapping = true
  /** The props as last given. The options in use may still be gliding towards them. */
  #given: CameraOptions<Options> | undefined
  readonly #glide = new Glide()
  readonly #lensGlide = new Glide()
  readonly #draft = new Shot()

  constructor(definition: RigDefinition<Options>, props: GivenProps<NoInfer<Options>> = {}) {
    const { common, rig } = readCameraProps(definition, props)
    this.definition = definition
    this.common = common
    this.options = rig
    this.rig = definition.create(rig)
    this.set(props)
  }

  get name(): string {
    return this.common.name
  }

  get yaw(): number {
    return this.rig.gimbal?.yaw ?? 0
  }

  get pitch(): number {
    return this.rig.gimbal?.pitch ?? 0
  }

  look(yaw: number, pitch: number): void {
    this.rig.gimbal?.look(yaw, pitch)
    this.director?.wake()
  }

  snap(): void {
    this.snapping = true
    this.director?.wake()
  }

  /** Replaces all the props. Bad ones throw, and then nothing changes. */
  set(props: GivenProps<Options>): void {
    const { definition, director } = this
    const given = readCameraProps(definition, props)
    if (sameOptions(given, this.#given)) return
    this.#given = given
    const { common, rig } = readCameraProps(definition, props)
    this.#lensGlide.start(this.common, common, ['fov', 'focalLength', 'filmGauge'])
    this.#glide.start(this.options as object, rig as object, definition.glide ?? [])
    this.common = common
    this.options = rig
    this.bindings = common.input ? mergeBindings(definition.bindings?.(rig), common.input) : null
    this.target.follow(common.target, director?.forComfort(common.blend ?? director.blend))
    director?.review()
  }

  /** Whether it has something to show. A live camera that loses its target holds its shot instead. */
  ready(isLive: boolean): boolean {
    return (isLive || Boolean(this.target.source?.read())) && this.rig.ready?.(this.options) !== false
  }

  step(context: RigContext): void {
    const { target, common } = this
    const draft = this.#draft
    const { lens } = draft
    this.shot.lens.aspect = lens.aspect = context.viewport.width / context.viewport.height
    context.snap = this.snapping
    context.target = target
    context.walls = (common.collide && this.director?.walls) || null
    if (!target.update(context)) return
    context.snap ||= target.teleported
    this.#glide.step(context)
    this.#lensGlide.step(context)

    lens.near = common.near
    lens.far = common.far
    lens.fov = common.fov
    if (common.focalLength) lens.setFocalLength(common.focalLength, common.filmGauge)
    if (context.settings.fovOffset && (this.rig.gimbal || this.definition.turns))
      lens.fov = MathUtils.clamp(lens.fov + context.settings.fovOffset, 1, 170)
    if (target.tilted) draft.horizon.copy(target.horizon)
    this.rig.update(draft, this.options, context)

    // A bad shot means bad history, which only a snap clears.
    this.snapping = !draft.isFinite()
    if (!this.snapping) this.shot.copy(draft)
  }
}
