import type { Vector2 } from 'three'
import { type Bounds, boundsProp } from '../../core/aiming/bounds.js'
import { type GimbalOptions, gimbalProps } from '../../core/aiming/gimbal.js'
import {
  boolean,
  feature,
  nonNegative,
  number,
  optional,
  orCallback,
  positive,
  type Schema,
  tilt,
  vector2,
} from '../../core/props.js'
import type { Terrain } from './ground.js'

export interface MapRotation {
  /** Radians a second while a key is held. */
  speed: number
  /** Radians for each press, or 0 to turn freely. By default, a quarter turn when isometric. */
  step?: number
}

export interface StrategyOptions extends Omit<GimbalOptions, 'yaw' | 'pitch'> {
  /** The yaw to start at, in radians; changing it turns the camera there. By default it looks along -Z, or diagonally when isometric. */
  yaw?: number
  /** The pitch to start at, in radians, negative downwards. By default -0.9, or the true isometric angle. */
  pitch?: number
  /** Where to start, in x and z; changing it pans there. By default, at the target. */
  center?: Vector2
  /** Metres from the ground in the middle of the view, until the player zooms. */
  distance: number
  /** By default 6, or `distance` if that is less. */
  minDistance?: number
  /** By default 80, or `distance` if that is more. */
  maxDistance?: number
  /** An orthographic view, which shows as much as the perspective one would. */
  isometric: boolean
  /** Metres a second at `distance`, scaled by the zoom. By default, the height of the view. */
  panSpeed?: number
  /** Pans while the mouse is within `margin` CSS pixels of an edge. */
  edgeScroll: { margin: number } | false
  /** Lets Q and E turn the view, and a right drag too unless it turns in steps. */
  rotate: MapRotation | false
  /** The ground to follow: a function from x and z to its height, or true for the colliders. False is flat, at 0. */
  terrain: Terrain
  bounds?: Bounds
  /** Seconds by which the view trails the keys, the zoom and the ground. 0 is rigid. */
  smoothTime: number
}

export const strategyProps = (): Schema<StrategyOptions> => ({
  ...gimbalProps(0, -1.5, -0.4),
  pitch: optional(tilt()),
  inheritView: boolean(false),
  center: optional(vector2()),
  distance: positive(25),
  minDistance: optional(positive()),
  maxDistance: optional(positive()),
  isometric: boolean(false),
  panSpeed: optional(nonNegative()),
  edgeScroll: feature(true, { margin: positive(16) }),
  rotate: feature<MapRotation>(true, { speed: number(2), step: optional(nonNegative()) }),
  terrain: orCallback(boolean(false)),
  bounds: optional(boundsProp),
  smoothTime: nonNegative(0.12),
})

const ISOMETRIC = { yaw: -0.75 * Math.PI, pitch: -Math.atan(Math.SQRT1_2) }
const PERSPECTIVE = { yaw: Math.PI, pitch: -0.9 }

export function anglesOf(options: StrategyOptions): GimbalOptions {
  const { yaw, pitch } = options.isometric ? ISOMETRIC : PERSPECTIVE
  return { ...options, yaw: options.yaw ?? yaw, pitch: options.pitch ?? pitch }
}

export const stepOf = ({ rotate, isometric }: StrategyOptions): number =>
  rotate ? (rotate.step ?? (isometric ? Math.PI / 2 : 0)) : 0
