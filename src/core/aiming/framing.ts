import type { Vector2 } from 'three'
import { nonNegative, type Prop, type Schema, shape, vector2, type Vector2Prop } from '../props.js'
import { type LookAheadOptions, lookAheadProp } from './look-ahead.js'

/** How far a rectangle reaches from the subject's place on screen. 1 is half the screen. */
export interface ScreenZone {
  left: number
  right: number
  bottom: number
  top: number
}

/** One reach for every edge, `[x, y]`, or each edge's own. */
export type ScreenZoneProp = number | Vector2Prop | Partial<ScreenZone>

export interface FramingOptions {
  screenPosition: Vector2
  deadZone: ScreenZone
  softZone: ScreenZone
  lookAhead: LookAheadOptions | false
}

export interface FramingProps {
  /** Where the subject sits on screen, from -1 to 1, rightwards and upwards. @default [0, 0] */
  screenPosition?: Vector2Prop
  /** How far the subject may stray from there before the camera moves. 1 is half the screen. */
  deadZone?: ScreenZoneProp
  /** How far smoothing may let it stray. @default 0.8 */
  softZone?: ScreenZoneProp
  /** Shows more of where the target is going. @default false */
  lookAhead?: boolean | Partial<LookAheadOptions>
}

function screenZone(fallback: number): Prop<ScreenZone> {
  const reach = nonNegative(fallback)
  const edges = shape<ScreenZone>({ left: reach, right: reach, bottom: reach, top: reach })
  return (value, label) => {
    if (typeof value !== 'object') value = [reach(value, label), reach(value, label)]
    if (!Array.isArray(value) && !('x' in Object(value))) return edges(value, label)
    const { x, y } = vector2()(value, label)
    return edges({ left: x, right: x, bottom: y, top: y }, label)
  }
}

export const framingProps = (deadZone: number): Schema<FramingOptions> => ({
  screenPosition: vector2([0, 0]),
  deadZone: screenZone(deadZone),
  softZone: screenZone(0.8),
  lookAhead: lookAheadProp,
})

/** However the zones are set, the subject stays this far inside the screen, unless it was placed further out. */
const SCREEN_EDGE = 0.95

/** Moves a point of the screen into a zone round `centre`. Returns whether it had to. */
export function keepInZone(point: Vector2, centre: Vector2, zone: ScreenZone): boolean {
  const { x, y } = point
  const edgeX = Math.max(SCREEN_EDGE, Math.abs(centre.x))
  const edgeY = Math.max(SCREEN_EDGE, Math.abs(centre.y))
  point.x = Math.max(centre.x - zone.left, -edgeX, Math.min(x, centre.x + zone.right, edgeX))
  point.y = Math.max(centre.y - zone.bottom, -edgeY, Math.min(y, centre.y + zone.top, edgeY))
  return point.x !== x || point.y !== y
}
