import type { Vector2 } from 'three'
import {
  between,
  list,
  positive,
  type Prop,
  type Props,
  shape,
  vector2,
  type Vector2Prop,
} from '../../core/props.js'

export interface PointOfInterest {
  /** In the camera's plane. */
  position: Vector2
  /** It starts to draw the view when the target is this near, and does so fully at half of that. */
  radius: number
  /** How far from the target to itself it draws the view, from 0 to 1. */
  weight: number
}

export type PointOfInterestProp = Props<PointOfInterest> & { position: Vector2Prop }

export const pointsOfInterestProp: Prop<PointOfInterest[]> = (value, label) =>
  list(shape({ position: vector2(), radius: positive(8), weight: between(0.5, 0, 1) }))(value, label)

/** Moves `focus` towards the points that `subject` is near. */
export function attract(focus: Vector2, subject: Vector2, points: readonly PointOfInterest[]): void {
  let x = 0
  let y = 0
  let total = 0
  for (let i = 0; i < points.length; i++) {
    const { position, radius, weight } = points[i]
    const distance = Math.sqrt((position.x - subject.x) ** 2 + (position.y - subject.y) ** 2)
    const nearness = Math.max(0, Math.min(2 - (2 * distance) / radius, 1))
    const pull = weight * nearness * nearness * (3 - 2 * nearness)
    x += (position.x - focus.x) * pull
    y += (position.y - focus.y) * pull
    total += pull
  }
  focus.x += x / Math.max(total, 1)
  focus.y += y / Math.max(total, 1)
}
