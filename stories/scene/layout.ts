import type { Vector3Tuple } from 'three'

/** A point on a level circle round the origin. `turns` is 0 on +Z. */
export function onRing(turns: number, radius: number, y = 0): Vector3Tuple {
  return [Math.sin(turns * 2 * Math.PI) * radius, y, Math.cos(turns * 2 * Math.PI) * radius]
}

export function times<Item>(count: number, make: (n: number) => Item): Item[] {
  return Array.from({ length: count }, (_, n) => make(n))
}

/** From 0 to 1: it looks random, and is the same on every visit. */
export const scatter = (n: number) => Math.abs(Math.sin(n * 12.9898 + 1) * 43758.5453) % 1
