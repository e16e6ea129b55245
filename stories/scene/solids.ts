import type { Vector3, Vector3Tuple } from 'three'

/** An axis-aligned box that the player bumps into and stands on. */
export interface Solid {
  centre: Vector3Tuple
  size: Vector3Tuple
  color: string
}

const BODY_RADIUS = 0.35
const BODY_HEIGHT = 1.8
const STEP_HEIGHT = 0.35

/** A solid that stands on the floor at `x`, `z`. */
export function block(x: number, z: number, size: Vector3Tuple, color: string): Solid {
  return { centre: [x, size[1] / 2, z], size, color }
}

const topOf = ({ centre, size }: Solid) => centre[1] + size[1] / 2
const bottomOf = ({ centre, size }: Solid) => centre[1] - size[1] / 2

function overlapOn(axis: 0 | 2, feet: Vector3, { centre, size }: Solid): number {
  return size[axis] / 2 + BODY_RADIUS - Math.abs(feet.getComponent(axis) - centre[axis])
}

function sharesFootprint(feet: Vector3, solid: Solid): boolean {
  // The margin keeps a wall that the body has just been pushed out of from counting as ground.
  return overlapOn(0, feet, solid) > 1e-6 && overlapOn(2, feet, solid) > 1e-6
}

/** Moves `feet` sideways out of every solid that is too high to step on to. */
export function pushOutOfWalls(feet: Vector3, solids: readonly Solid[]): void {
  for (const solid of solids) {
    const inTheWay = topOf(solid) > feet.y + STEP_HEIGHT && bottomOf(solid) < feet.y + BODY_HEIGHT - 1e-6
    if (!inTheWay || !sharesFootprint(feet, solid)) continue
    const axis = overlapOn(0, feet, solid) < overlapOn(2, feet, solid) ? 0 : 2
    const from = feet.getComponent(axis)
    feet.setComponent(axis, from + (from < solid.centre[axis] ? -1 : 1) * overlapOn(axis, feet, solid))
  }
}

/** The height of whatever `feet` would stand on: a solid, or else the floor. */
export function groundHeight(feet: Vector3, solids: readonly Solid[]): number {
  let height = 0
  for (const solid of solids) {
    const underfoot = topOf(solid) <= feet.y + STEP_HEIGHT && sharesFootprint(feet, solid)
    if (underfoot) height = Math.max(height, topOf(solid))
  }
  return height
}

/** How high `feet` can rise before the head meets a solid. */
export function highestFeet(feet: Vector3, solids: readonly Solid[]): number {
  let height = Infinity
  for (const solid of solids) {
    const overhead = bottomOf(solid) > feet.y + STEP_HEIGHT && sharesFootprint(feet, solid)
    if (overhead) height = Math.min(height, bottomOf(solid) - BODY_HEIGHT)
  }
  return height
}
