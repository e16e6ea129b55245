import { MathUtils, Vector3 } from 'three'
import { Gimbal, type GimbalOptions, gimbalProps } from '../core/aiming/gimbal.js'
import { Zoom } from '../core/aiming/zoom.js'
import { wrapAngle } from '../core/angles.js'
import { ZOOM_KEYS } from '../core/bindings.js'
import type { RigContext } from '../core/context.js'
import { PointSpring } from '../core/motion/spring.js'
import {
  between,
  callback,
  feature,
  nonNegative,
  number,
  optional,
  positive,
  vector3,
} from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'

export interface AutoRotate {
  /** Radians a second. */
  speed: number
  /** Seconds to wait after the player has turned the camera. */
  delay: number
}

export interface Recenter {
  /** Metres that the player covers while the camera makes two thirds of its turn. */
  distance: number
  /** Seconds to wait after the player has turned the camera. */
  delay: number
}

export interface OrbitOptions extends GimbalOptions {
  /** Metres from the pivot, until the player zooms. */
  distance: number
  /** By default 1, or `distance` if that is less. */
  minDistance?: number
  /** By default 20, or `distance` if that is more. */
  maxDistance?: number
  /** Metres a second while a zoom key is held. */
  zoomSpeed: number
  /** The point to orbit, as an offset from the target. By default 1.5 m above a character, and a point itself. */
  pivot?: Vector3
  /** Metres to the right. Negate it to swap sides. */
  shoulder: number
  /** Seconds by which the camera trails the target and the zoom. 0 is rigid. */
  smoothTime: number
  /** The same for jumps and stairs. By default, twice `smoothTime`. */
  verticalSmoothTime?: number
  /** Circles the pivot while the player leaves the camera alone. */
  autoRotate: AutoRotate | false
  /** Swings behind the player as they move, while they leave the camera alone. */
  recenter: Recenter | false
  /** Called when the player zooms in from `minDistance`: the moment to go to a `FirstPersonCamera`. */
  onZoomThrough?: () => void
}

const USUAL_DISTANCES = [1, 20]
/** However fast the target goes, the pivot trails it by less than this part of the distance. */
const LONGEST_LAG = 0.4
/** Seconds over which automatic turning comes back after its delay. */
const RESUME_TIME = 0.5

const head = new Vector3()
const scratch = new Vector3()

class Orbit implements Rig<OrbitOptions> {
  readonly gimbal: Gimbal
  readonly #pivot = new PointSpring()
  readonly #distance = new Zoom()
  #heldIn: boolean | undefined

  constructor(options: OrbitOptions) {
    this.gimbal = new Gimbal(options)
    this.#distance.carried = true
  }

  update(shot: Shot, options: OrbitOptions, context: RigContext): void {
    const { autoTurn } = context.settings
    if (options.autoRotate && autoTurn) this.#autoRotate(options.autoRotate, context)
    if (options.recenter && autoTurn) this.#recenter(options.recenter, options, context)
    this.gimbal.update(shot.quaternion, options, context)
    this.#zoom(shot, options, context)
    const distance = this.#distance.value

    const pivot = this.#pivot
    pivot.smoothTime = pivot.verticalExtra = options.smoothTime
    if (options.verticalSmoothTime !== undefined)
      pivot.verticalExtra = options.verticalSmoothTime - options.smoothTime
    pivot.follow(context.target.pivot(options.pivot, head), context)
    pivot.longestLag = LONGEST_LAG * distance

    shot.subject.copy(head)
    shot.framed = true
    shot.position.x = options.shoulder
    shot.position.y = 0
    shot.position.z = distance
    pivot.addLag(shot.position.applyQuaternion(shot.quaternion).add(head))
    this.#heldIn = context.walls?.tether(shot, context, options)
  }

  #zoom({ position, subject }: Shot, options: OrbitOptions, context: RigContext): void {
    const { zoom, dolly } = context.intent
    const distance = this.#distance
    distance.given = options.distance
    if (distance.isStale(options)) distance.limit(options.minDistance, options.maxDistance, USUAL_DISTANCES)
    if (zoom < 0 || dolly < 0) {
      if (distance.goal <= distance.min) options.onZoomThrough?.()
      // From where a wall holds the camera, or the first notches would seem to do nothing.
      if (this.#heldIn) distance.goal = Math.min(distance.goal, position.distanceTo(subject))
    }
    distance.speed = options.zoomSpeed
    distance.smoothTime = options.smoothTime
    distance.update(context)
  }

  /** From 0 while the player is turning the camera to 1 once they have left it alone. */
  #freedom(delay: number, { intent, dt }: RigContext): number {
    if (intent.look.x || intent.look.y) return 0
    return MathUtils.smoothstep(this.gimbal.idleTime + dt / 2, delay, delay + RESUME_TIME)
  }

  #autoRotate({ speed, delay }: AutoRotate, context: RigContext): void {
    this.gimbal.yaw += speed * context.dt * this.#freedom(delay, context)
    context.settled = false
  }

  #recenter({ distance, delay }: Recenter, { heading }: OrbitOptions, context: RigContext): void {
    const { target } = context
    const covered = target.toLevel(scratch.copy(target.velocity)).setY(0).length() * context.dt
    const { x, z } = target.facing(scratch)
    const turn = wrapAngle((heading === 'player' ? 0 : Math.atan2(x, z)) - this.gimbal.yaw)
    // A player who runs at the camera is left to it, or the two would chase each other in circles.
    const willing = heading === 'player' ? 1 : 1 - MathUtils.smoothstep(Math.abs(turn), 1.8, 2.6)
    this.gimbal.yaw += turn * (1 - Math.exp((-covered / distance) * willing * this.#freedom(delay, context)))
  }
}

export const orbitRig: RigDefinition<OrbitOptions> = {
  name: 'OrbitCamera',
  needsPlayer: true,
  props: {
    ...gimbalProps(-0.3, -1.4, 1),
    distance: positive(5),
    minDistance: optional(positive()),
    maxDistance: optional(between(undefined, 0.001, Infinity)),
    zoomSpeed: nonNegative(5),
    pivot: optional(vector3()),
    shoulder: number(0),
    smoothTime: nonNegative(0.1),
    verticalSmoothTime: optional(nonNegative()),
    autoRotate: feature(false, { speed: number(0.3), delay: nonNegative(2) }),
    recenter: feature(false, { distance: positive(5), delay: nonNegative(1) }),
    onZoomThrough: optional(callback()),
  },
  glide: ['distance', 'pivot', 'shoulder'],
  bindings: () => ({ look: ['left', 'right'], zoom: true, keys: ZOOM_KEYS, lookStick: 'right' }),
  create: (options) => new Orbit(options),
}
