import type { Vector2, Vector3 } from 'three'
import { type Bounds, boundsProp } from '../../core/aiming/bounds.js'
import { type FramingOptions, framingProps } from '../../core/aiming/framing.js'
import {
  boolean,
  feature,
  nonNegative,
  number,
  oneOf,
  optional,
  orCallback,
  positive,
  type Schema,
  vector2,
  vector3,
} from '../../core/props.js'
import type { PixelArt } from '../../core/stages/pixel-snap.js'
import { type PointOfInterest, pointsOfInterestProp } from './points-of-interest.js'
import { type RoomsOption, roomsProp } from './rooms.js'

export interface Ortho2DOptions extends FramingOptions, PixelArt {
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
  /** Radians, anticlockwise. */
  roll: number
  /** Lets Q and E rotate the view, at `speed` radians a second. */
  rotate: { speed: number } | false
  bounds?: Bounds
  rooms?: RoomsOption
  /** Keeps jumps out of the view: it rises only on landing, and follows a fall. */
  platformSnap: boolean
  pointsOfInterest: PointOfInterest[]
  /** Seconds by which the view trails the target, the keys and the zoom. 0 is rigid. */
  smoothTime: number
  /** How far the camera stands from the plane. */
  distance: number
  /** Makes one unit one CSS pixel, with the origin at the bottom left. The view does not move. */
  screenSpace: boolean
}

export const ortho2DProps = (): Schema<Ortho2DOptions> => ({
  plane: oneOf('xy', 'xz'),
  viewHeight: positive(10),
  zoomLevel: positive(1),
  minZoomLevel: optional(positive()),
  maxZoomLevel: optional(positive()),
  zoomStep: optional(positive()),
  follow: boolean(true),
  pivot: vector3([0, 0, 0]),
  center: optional(vector2()),
  panSpeed: optional(orCallback(nonNegative())),
  roll: number(0),
  rotate: feature(false, { speed: number(Math.PI) }),
  bounds: optional(boundsProp),
  rooms: optional(roomsProp),
  ...framingProps(0),
  platformSnap: boolean(false),
  pointsOfInterest: pointsOfInterestProp,
  pixelsPerUnit: optional(positive()),
  smoothTime: nonNegative(0.15),
  distance: positive(20),
  screenSpace: boolean(false),
})
