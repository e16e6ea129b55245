import { Vector3 } from 'three'
import { Gimbal, type GimbalOptions, gimbalProps } from '../core/aiming/gimbal.js'
import { TURN } from '../core/angles.js'
import { ZOOM_KEYS } from '../core/bindings.js'
import type { RigContext } from '../core/context.js'
import { Spring } from '../core/motion/spring.js'
import { boolean, callback, feature, nonNegative, optional, positive, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'
import { BodyVeil } from '../core/stages/body-veil.js'

export interface HeadBob {
  /** Metres up and down at a run. */
  amplitude: number
  /** Metres from one footfall to the next. */
  stride: number
}

export interface FirstPersonOptions extends GimbalOptions {
  /** The eye, in the player's frame. By default, 1.6 m above the feet. */
  eye?: Vector3
  /** Bobs the view in step with the ground covered. */
  headBob: HeadBob | false
  /** Hides the player's body while the view is inside it. */
  hideBody: boolean
  /** Called when the player zooms out: the moment to go back to an `OrbitCamera`. */
  onZoomThrough?: () => void
}

const EYE_HEIGHT = 1.6
const RUNNING_SPEED = 4
const BOB_FADE_TIME = 0.15

const scratch = new Vector3()

class FirstPerson implements Rig<FirstPersonOptions> {
  readonly gimbal: Gimbal
  readonly #bobStrength = new Spring()
  #steps = 0

  constructor(options: FirstPersonOptions) {
    this.gimbal = new Gimbal(options)
  }

  update(shot: Shot, options: FirstPersonOptions, context: RigContext): void {
    const { target } = context
    this.gimbal.update(shot.quaternion, options, context)
    if (context.intent.zoom > 0 || context.intent.dolly > 0) options.onZoomThrough?.()
    if (options.eye) shot.position.copy(options.eye).applyQuaternion(target.quaternion)
    else shot.position.copy(target.up).multiplyScalar(target.headHeight && EYE_HEIGHT)
    shot.subject.copy(shot.position.add(target.position))
    shot.framed = true
    if (options.headBob || this.#bobStrength.value) this.#bob(shot, options.headBob, context)

    // From the body's own axis, so that an eye set forward of it cannot lean through a wall.
    if (!context.walls) return
    const { x, y, z } = scratch.subVectors(shot.subject, target.position)
    const height = x * target.up.x + y * target.up.y + z * target.up.z
    scratch.x = scratch.y = scratch.z = height
    context.walls.keepClear(shot, scratch.multiply(target.up).add(target.position), context)
  }

  #bob(shot: Shot, bob: HeadBob | false, context: RigContext): void {
    const { target } = context
    const speed = target.toLevel(scratch.copy(target.velocity)).setY(0).length()
    const strength = this.#bobStrength
    strength.goal =
      bob && target.grounded !== false
        ? context.settings.bobScale * bob.amplitude * Math.min(speed / RUNNING_SPEED, 1)
        : 0
    strength.follow(strength.goal, BOB_FADE_TIME, context)
    if (context.snap) this.#steps = 0
    else if (bob) this.#steps = (this.#steps + (speed * context.dt) / bob.stride) % 2
    scratch.set((strength.value / 2) * Math.sin(Math.PI * this.#steps), 0, 0).applyQuaternion(shot.quaternion)
    shot.position.add(scratch).addScaledVector(target.up, strength.value * Math.sin(TURN * this.#steps))
  }
}

export const firstPersonRig: RigDefinition<FirstPersonOptions> = {
  name: 'FirstPersonCamera',
  needsPlayer: true,
  fov: 70,
  inHead: true,
  props: {
    ...gimbalProps(0),
    eye: optional(vector3()),
    headBob: feature(false, { amplitude: nonNegative(0.03), stride: positive(1.8) }),
    hideBody: boolean(true),
    onZoomThrough: optional(callback()),
  },
  glide: ['eye'],
  stages: [BodyVeil],
  bindings: ({ onZoomThrough }) => ({
    pointerLock: true,
    look: ['left'],
    lookStick: 'right',
    ...(onZoomThrough && { zoom: true, keys: ZOOM_KEYS }),
  }),
  create: (options) => new FirstPerson(options),
}
