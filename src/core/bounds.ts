import { MathUtils, type Vector2 } from 'three'
import { type Prop, reject, shape, vector2 } from './props.js'

/** A rectangle in a camera's plane. */
export interface Bounds {
  min: Vector2
  max: Vector2
}

export const boundsProp: Prop<Bounds> = (value, label) => {
  const bounds = shape<Bounds>({ min: vector2(), max: vector2() })(value, label)
  const { min, max } = bounds
  return min.x <= max.x && min.y <= max.y
    ? bounds
    : reject(label, value, 'a rectangle whose min is not above its max')
}

/** Moves a view's centre so that the view is inside the bounds, or centred where it is too large to be. */
export function confine(centre: Vector2, halfView: Vector2, { min, max }: Bounds): void {
  const reachX = Math.min(halfView.x, (max.x - min.x) / 2)
  const reachY = Math.min(halfView.y, (max.y - min.y) / 2)
  centre.x = MathUtils.clamp(centre.x, min.x + reachX, max.x - reachX)
  centre.y = MathUtils.clamp(centre.y, min.y + reachY, max.y - reachY)
}
