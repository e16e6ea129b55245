import { type Bindings, inputProp } from '../bindings.js'
import { type BlendProp, blendProp, type Transition } from '../motion/transition.js'
import { boolean, fieldOfView, number, optional, positive, readProps, reject, text } from '../props.js'
import type { RigDefinition } from '../rig.js'
import { type TargetProp, targetProp, type TargetSource } from '../target-source.js'

/** What every camera takes. */
export interface CommonProps {
  /** Whether this camera may go live. @default true */
  active?: boolean
  /** The active camera with the highest priority is live. Among equals, the latest to become active. @default 0 */
  priority?: number
  /** Identifies the camera in blend rules and events. By default, the component's name. */
  name?: string
  /** What to follow: a store, an `Object3D` or its ref, or a point. By default, the player store. */
  target?: TargetProp
  /** How this camera is entered: seconds, or `{ duration, easing }`. 0 cuts. */
  blend?: BlendProp
  /** Distance to the near plane. @default 0.1 */
  near?: number
  /** Distance to the far plane. @default 1000 */
  far?: number
  /** Vertical field of view, in degrees. */
  fov?: number
  /** Millimetres, on `filmGauge`. Replaces `fov`. */
  focalLength?: number
  /** Millimetres along the longer side of the film. @default 35 */
  filmGauge?: number
  /** False lets this camera pass through colliders. @default true */
  collide?: boolean
  /** False ignores devices. An object changes some of the bindings. @default true */
  input?: boolean | Partial<Bindings>
}

export interface CommonOptions {
  active: boolean
  priority: number
  name: string
  target: TargetSource
  blend: Transition | undefined
  near: number
  far: number
  fov: number
  focalLength: number | undefined
  filmGauge: number
  collide: boolean
  input: Partial<Bindings> | false
}

export interface CameraOptions<Options> {
  common: CommonOptions
  rig: Options
}

/** Checks a camera's props and fills in the defaults. Throws a `RangeError` that names a bad one. */
export function readCameraProps<Options>(
  definition: RigDefinition<Options>,
  props: CommonProps,
): CameraOptions<Options> {
  const prefix = `${definition.name}: `
  const common = readProps<CommonOptions>(
    {
      active: boolean(true),
      priority: number(0),
      name: text(definition.name),
      target: (value = [0, 0, 0], label) => targetProp(value, label),
      blend: blendProp,
      near: positive(0.1),
      far: positive(1000),
      fov: fieldOfView(definition.fov ?? 60),
      focalLength: optional(positive()),
      filmGauge: positive(35),
      collide: boolean(true),
      input: inputProp,
    },
    props,
    prefix,
  )
  if (common.near >= common.far) reject(`${prefix}near`, common.near, `less than far (${common.far})`)
  return { common, rig: readProps(definition.props, props, prefix) }
}
