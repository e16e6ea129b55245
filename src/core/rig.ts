import type { Gimbal } from './aiming/gimbal.js'
import type { Bindings } from './bindings.js'
import type { RigContext } from './context.js'
import type { Schema } from './props.js'
import type { Shot } from './shot.js'
import type { StageType } from './stages/stage.js'

/** A camera's logic. It knows no React, DOM or renderer. */
export interface Rig<Options> {
  /** Writes this frame's shot, whose lens is already filled from the camera's props. */
  update(shot: Shot, options: Options, context: RigContext): void
  /** Gives the camera `look`, `yaw` and `pitch`. */
  readonly gimbal?: Gimbal
  /** True while it is in the middle of a move of its own, which a sequence waits for. */
  readonly busy?: boolean
  /** False makes the camera step aside for the next. */
  ready?(options: Options): boolean
}

export interface RigDefinition<Options> {
  /** The component's name, for error messages, and the camera's default `name`. */
  name: string
  props: Schema<Options>
  create(options: Options): Rig<Options>
  /** Numbers and vectors that ease to a new value instead of jumping. */
  glide?: readonly (unknown extends Options ? string : keyof Options & string)[]
  /** The default field of view. */
  fov?: number
  /** Entered and left by a cut, unless a `blend` says otherwise. */
  cuts?: boolean
  /** Hands its direction of view to the next camera. A rig with a gimbal always does. */
  turns?: boolean
  /** Is of no use without a player, so a missing one is warned of. */
  needsPlayer?: boolean
  /** Sees from inside its target's body, which is therefore not faded for being close. */
  inHead?: boolean
  bindings?(options: Options): Partial<Bindings>
  /** What its shots need after the blend. */
  stages?: readonly StageType[]
}
