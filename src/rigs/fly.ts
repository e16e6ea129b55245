import { MathUtils, Vector3 } from 'three'
import { Gimbal, type GimbalOptions, gimbalProps } from '../core/aiming/gimbal.js'
import { MOVE_KEYS } from '../core/bindings.js'
import type { RigContext } from '../core/context.js'
import { PointSpring, Spring } from '../core/motion/spring.js'
import { feature, fieldOfView, nonNegative, optional, positive, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'

export interface FovZoom {
  /** Degrees for each wheel notch. */
  step: number
  minFov: number
  maxFov: number
}

export interface FlyOptions extends GimbalOptions {
  /** Where to start; changing it flies there. By default, where the outgoing camera is, or behind the target. */
  position?: Vector3
  /** Metres a second. */
  speed: number
  /** Multiplies `speed` while sprint is held. */
  sprint: number
  /** Seconds to get up to speed and to stop. 0 is rigid. */
  smoothTime: number
  /** Lets the wheel change the field of view. */
  fovZoom: FovZoom | false
}

const START_HEIGHT = 2.5
const START_BEHIND = 6

const scratch = new Vector3()

class Fly implements Rig<FlyOptions> {
  readonly gimbal: Gimbal
  readonly #goal = new Vector3()
  readonly #position = new PointSpring()
  readonly #fovChange = new Spring()
  #givenPosition: Vector3 | undefined
  #started = false
  readonly #from = new Vector3()
  /** Whether it is on its way to a `position`, which no wall may keep it from. */
  #sent = false

  constructor(options: FlyOptions) {
    this.gimbal = new Gimbal(options)
  }

  update(shot: Shot, options: FlyOptions, context: RigContext): void {
    const { move, sprint } = context.intent
    this.gimbal.update(shot.quaternion, options, context)
    this.#place(shot, options, context)

    scratch
      .set(move.x, 0, -move.z)
      .applyQuaternion(shot.quaternion)
      .addScaledVector(context.target.up, move.y)
    const speed = (options.speed * (sprint ? options.sprint : 1)) / Math.max(scratch.length(), 1)
    this.#goal.addScaledVector(scratch, speed * context.dt)
    this.#from.copy(shot.position)
    this.#position.smoothTime = options.smoothTime
    shot.position.copy(this.#position.follow(this.#goal, context))
    this.#zoom(shot, options, context)

    this.#sent &&= move.lengthSq() === 0
    if (context.snap || this.#sent) return context.walls?.keepClear(shot, shot.position, context)
    context.walls?.slide(shot, this.#from, context)
    this.#goal.add(scratch.subVectors(shot.position, this.#position.value))
    this.#position.shift(scratch)
  }

  #place(shot: Shot, { position, inheritView }: FlyOptions, { outgoing, target }: RigContext): void {
    if (position) {
      if (!this.#givenPosition?.equals(position)) {
        this.#goal.copy(position)
        this.#sent = true
      }
    } else if (outgoing && (inheritView || !this.#started)) {
      this.#goal.copy(outgoing.position)
    } else if (!this.#started) {
      this.#goal.set(0, 0, START_BEHIND).applyQuaternion(shot.quaternion)
      this.#goal.add(target.position).addScaledVector(target.up, START_HEIGHT)
    }
    this.#givenPosition = position
    this.#started = true
  }

  #zoom({ lens }: Shot, { fovZoom, smoothTime }: FlyOptions, context: RigContext): void {
    const change = this.#fovChange
    const wanted = lens.fov + change.goal + (fovZoom ? context.intent.zoom * fovZoom.step : 0)
    change.goal = fovZoom ? MathUtils.clamp(wanted, fovZoom.minFov, fovZoom.maxFov) - lens.fov : 0
    lens.fov = MathUtils.clamp(lens.fov + change.follow(change.goal, smoothTime, context), 0.01, 179.99)
  }
}

export const flyRig: RigDefinition<FlyOptions> = {
  name: 'FlyCamera',
  props: {
    ...gimbalProps(0),
    position: optional(vector3()),
    speed: nonNegative(6),
    sprint: positive(3),
    smoothTime: nonNegative(0.12),
    fovZoom: feature(false, { step: positive(2), minFov: fieldOfView(10), maxFov: fieldOfView(100) }),
  },
  bindings: ({ fovZoom }) => ({
    pointerLock: true,
    look: ['left', 'right'],
    zoom: Boolean(fovZoom),
    keys: {
      ...MOVE_KEYS,
      up: ['Space', 'KeyE', 'Pad5'],
      down: ['KeyC', 'KeyQ', 'Pad4'],
      sprint: ['ShiftLeft', 'ShiftRight', 'Pad10'],
    },
    lookStick: 'right',
    moveStick: 'left',
  }),
  create: (options) => new Fly(options),
}
