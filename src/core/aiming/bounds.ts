import { Box2, type Vector2 } from 'three'
import { list, type Prop, reject, shape, vector2, type Vector2Prop } from '../props.js'
import { Polygon } from './polygon.js'

/** A part of a camera's plane. */
export type Bounds = Box2 | Polygon

/** A rectangle, or the corners of a polygon. */
export type BoundsProp = { min: Vector2Prop; max: Vector2Prop } | readonly Vector2Prop[]

export const boundsProp: Prop<Bounds> = (value, label) => {
  if (Array.isArray(value)) return new Polygon(list(vector2())(value, label), label)
  const { min, max } = shape({ min: vector2(), max: vector2() })(value, label)
  const box = new Box2(min, max)
  return box.isEmpty() ? reject(label, value, 'a rectangle whose min is not above its max') : box
}

export const contains = (bounds: Bounds, point: Vector2): boolean =>
  bounds instanceof Polygon ? bounds.contains(point) : bounds.containsPoint(point)

/** Moves a point that is outside to the nearest place inside. */
export const pullIn = (bounds: Bounds, point: Vector2): Vector2 =>
  bounds instanceof Polygon ? bounds.pullIn(point) : point.clamp(bounds.min, bounds.max)
