import { Euler, MathUtils, Vector2, Vector3 } from 'three'
import { MOVE_KEYS, ZOOM_KEYS } from '../core/bindings.js'
import { type Bounds, boundsProp, confine } from '../core/bounds.js'
import type { RigContext } from '../core/context.js'
import { Flatten } from '../core/flatten.js'
import { ZOOM_PER_NOTCH } from '../core/intent.js'
import {
  boolean,
  callback,
  feature,
  nonNegative,
  number,
  oneOf,
  optional,
  positive,
  vector2,
  vector3,
} from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'
import { Spring } from '../core/spring.js'

export interface Ortho2DOptions {
  /** `"xy"` is side-on, along -Z. `"xz"` is top-down, with -Z at the top of the screen. */
  plane: 'xy' | 'xz'
  /** World units from the bottom of the view to the top, at zoom level 1. */
  viewHeight: number
  /** Multiplies `viewHeight`, until the player zooms. */
  zoomLevel: number
  /** By default 0.25, or `zoomLevel` if that is less. */
  minZoomLevel?: number
  /** By default 8, or `zoomLevel` if that is more. */
  maxZoomLevel?: number
  /** What a wheel notch adds to the level. By default a notch scales it by 15% instead. */
  zoomStep?: number
  /** Follows the target. False pans freely, by keys and drag. */
  follow: boolean
  /** The point to follow, as an offset from the target. */
  pivot: Vector3
  /** Where a free camera starts, in the plane; changing it pans there. By default, at the target. */
  center?: Vector2
  /** Units a second at zoom level 1, scaled by the level; or a function of the level. By default, `viewHeight`. */
  panSpeed?: number | ((zoomLevel: number) => number)
  /** The camera's roll, in radians, anticlockwise. */
  rotation: number
  /** Lets Q and E rotate the view, at `speed` radians a second. */
  rotate: { speed: number } | false
  /** The part of the plane that the view stays inside. */
  bounds?: Bounds
  /** Seconds by which the view trails the target, the keys and the zoom. 0 is rigid. */
  smoothTime: number
  /** How far the camera stands from the plane. */
  distance: number
  /** Makes one unit one CSS pixel, with the origin at the bottom left. The view does not move. */
  screenSpace: boolean
}

const NOTCHES_PER_SECOND = 6

const ORIGIN = new Vector2()
const scratch = new Vector2()
const halfView = new Vector2()
const point = new Vector3()
const euler = new Euler()

/** Works in plane coordinates: x, and y or z. */
class Ortho2D implements Rig<Ortho2DOptions> {
  readonly #goal = new Vector2()
  readonly #centre = new Vector2()
  readonly #x = new Spring()
  readonly #y = new Spring()
  readonly #level = new Spring()
  #turned = 0
  #givenLevel = 0
  #givenCenter: Vector2 | undefined
  #started = false

  update(shot: Shot, options: Ortho2DOptions, context: RigContext): void {
    const { lens } = shot
    const topDown = options.plane === 'xz' && !options.screenSpace
    point.addVectors(context.target.position, options.pivot)
    if (options.screenSpace) {
      lens.viewHeight = context.viewport.height
      this.#centre.set(context.viewport.width / 2, context.viewport.height / 2)
    } else {
      if (options.rotate) this.#turned += context.intent.rotate * options.rotate.speed * context.dt
      this.#move(shot, options, context)
    }

    lens.flatness = 1
    euler.set(topDown ? -Math.PI / 2 : 0, 0, options.screenSpace ? 0 : options.rotation + this.#turned)
    shot.quaternion.setFromEuler(euler)
    const { x, y } = this.#centre
    if (topDown) shot.position.set(x, options.distance, y)
    else shot.position.set(x, y, options.distance)
    shot.framed = true
    if (options.follow && !options.screenSpace) shot.subject.copy(point)
    else shot.subject.set(x, topDown ? 0 : y, topDown ? y : 0)
  }

  #move({ lens }: Shot, options: Ortho2DOptions, context: RigContext): void {
    const goal = this.#goal
    const levelBefore = this.#level.goal
    this.#zoom(options, context)
    lens.viewHeight = options.viewHeight * this.#level.value

    if (options.follow || !this.#started) goal.set(point.x, options.plane === 'xz' ? point.z : point.y)
    if (!options.follow) this.#pan(options, context, this.#started ? levelBefore - this.#level.goal : 0)
    this.#started = true
    this.#confine(goal, this.#level.goal, lens.aspect, options)
    this.#centre.set(
      this.#x.follow(goal.x, options.smoothTime, context),
      this.#y.follow(goal.y, options.smoothTime, context),
    )
    this.#confine(this.#centre, this.#level.value, lens.aspect, options)
  }

  #zoom(options: Ortho2DOptions, context: RigContext): void {
    const { zoomLevel, zoomStep } = options
    const level = this.#level
    const notches = context.intent.zoom + context.intent.dolly * NOTCHES_PER_SECOND * context.dt
    const min = options.minZoomLevel ?? Math.min(0.25, zoomLevel, options.maxZoomLevel ?? 1)
    const max = options.maxZoomLevel ?? Math.max(8, zoomLevel, min)
    if (zoomLevel !== this.#givenLevel) level.goal = this.#givenLevel = zoomLevel
    level.goal = MathUtils.clamp(
      zoomStep ? level.goal + notches * zoomStep : level.goal * ZOOM_PER_NOTCH ** notches,
      min,
      max,
    )
    level.follow(level.goal, options.smoothTime, context)
  }

  #pan(options: Ortho2DOptions, context: RigContext, zoomedIn: number): void {
    const { center, viewHeight, panSpeed = viewHeight } = options
    const { intent, viewport, pointer } = context
    const goal = this.#goal
    if (center && !this.#givenCenter?.equals(center)) goal.copy(center)
    this.#givenCenter = center

    // The centre steps with the zoom, so that their springs keep the point under the cursor still between them.
    if (intent.zoom) {
      scratch
        .set((pointer.x * viewport.width) / viewport.height, pointer.y)
        .multiplyScalar((viewHeight * zoomedIn) / 2)
      goal.add(this.#toPlane(scratch, options))
      this.#x.goal += scratch.x
      this.#y.goal += scratch.y
    }

    const level = this.#level.value
    goal.add(
      this.#toPlane(
        scratch.copy(intent.pan).multiplyScalar((-viewHeight * level) / viewport.height),
        options,
      ),
    )
    this.#x.shift(scratch.x)
    this.#y.shift(scratch.y)

    const speed = typeof panSpeed === 'number' ? panSpeed * level : panSpeed(level) || 0
    goal.addScaledVector(
      this.#toPlane(scratch.set(intent.move.x, intent.move.z).clampLength(0, 1), options),
      speed * context.dt,
    )
  }

  /** Turns a vector along the screen's axes into the plane's, in place. */
  #toPlane(vector: Vector2, { rotation, plane }: Ortho2DOptions): Vector2 {
    vector.rotateAround(ORIGIN, rotation + this.#turned)
    if (plane === 'xz') vector.y *= -1
    return vector
  }

  #confine(
    centre: Vector2,
    level: number,
    aspect: number,
    { bounds, rotation, viewHeight }: Ortho2DOptions,
  ): void {
    if (!bounds) return
    const cos = Math.abs(Math.cos(rotation + this.#turned))
    const sin = Math.abs(Math.sin(rotation + this.#turned))
    confine(
      centre,
      halfView.set(aspect * cos + sin, aspect * sin + cos).multiplyScalar((viewHeight * level) / 2),
      bounds,
    )
  }
}

export const ortho2DRig: RigDefinition<Ortho2DOptions> = {
  name: 'Ortho2DCamera',
  props: {
    plane: oneOf('xy', 'xz'),
    viewHeight: positive(10),
    zoomLevel: positive(1),
    minZoomLevel: optional(positive()),
    maxZoomLevel: optional(positive()),
    zoomStep: optional(positive()),
    follow: boolean(true),
    pivot: vector3([0, 0, 0]),
    center: optional(vector2()),
    panSpeed: optional((value, label) =>
      (typeof value === 'function' ? callback<() => number>() : nonNegative())(value, label),
    ),
    rotation: number(0),
    rotate: feature(false, { speed: number(Math.PI) }),
    bounds: optional(boundsProp),
    smoothTime: nonNegative(0.15),
    distance: positive(20),
    screenSpace: boolean(false),
  },
  glide: ['viewHeight', 'pivot', 'rotation', 'bounds', 'distance'],
  stages: [Flatten],
  bindings: ({ follow, rotate, screenSpace }) =>
    screenSpace
      ? {}
      : {
          zoom: true,
          pan: follow ? [] : ['left', 'middle'],
          moveStick: !follow && 'left',
          keys: {
            ...ZOOM_KEYS,
            ...(!follow && MOVE_KEYS),
            ...(rotate && { rotateLeft: ['KeyQ', 'Pad4'], rotateRight: ['KeyE', 'Pad5'] }),
          },
        },
  create: () => new Ortho2D(),
}
