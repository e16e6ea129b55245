import { Vector2 } from 'three'
import type { Polygon } from './polygon.js'

/** In half views. A view that holds the seed reaches no further from it than this. */
const REACH = 2
/** Walls that face each other at least this squarely, as a cosine, are a corridor. */
const FACING = -0.9
const MOST_WALLS = 24
const MOST_PASSES = 200
/** Lets walls that cannot all be obeyed share the error. */
const GIVE = 1e-7

/** A line that the view stays behind. Lengths are in half views, from the seed. */
class Wall {
  /** The unit normal, towards the seed. */
  x = 0.5
  y = 0.5
  /** From the seed to the line. */
  distance = 0.5
  /** How large a view round the seed would just touch it. */
  size = 0.5
  /** How far the view's centre has to go along the normal, at least. */
  push = 0.5
  force = 0.5
  /** The ends of the polygon's edge that it stands for. */
  readonly a = new Vector2()
  readonly b = new Vector2()

  /** Of the lines that part the seed from the edge, takes the one that leaves room for the largest view. */
  fit(): void {
    const { a, b } = this
    const length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2)
    const side = (a.x * (b.y - a.y) - a.y * (b.x - a.x)) / length
    this.x = ((side < 0 ? 1 : -1) * (b.y - a.y)) / length
    this.y = ((side < 0 ? -1 : 1) * (b.x - a.x)) / length
    this.distance = Math.abs(side)
    this.size = this.distance / (Math.abs(this.x) + Math.abs(this.y))
    const aside = Math.max(Math.min(a.x, b.x), -Math.max(a.x, b.x))
    const above = Math.max(Math.min(a.y, b.y), -Math.max(a.y, b.y))
    if (Math.max(aside, above) <= this.size + 1e-12) return
    this.distance = this.size = Math.max(aside, above)
    this.x = aside > above ? -Math.sign(a.x) : 0
    this.y = aside > above ? 0 : -Math.sign(a.y)
  }

  /** Cuts off what this wall hides of another's edge. Returns whether any is left. */
  trim({ a, b }: Wall): boolean {
    const beforeA = a.x * this.x + a.y * this.y + this.distance
    const beforeB = b.x * this.x + b.y * this.y + this.distance
    if (Math.max(beforeA, beforeB) < 1e-7) return false
    if (beforeA * beforeB >= 0) return true
    const hidden = beforeA < 0 ? a : b
    const t = beforeA / (beforeA - beforeB)
    hidden.x = a.x + (b.x - a.x) * t
    hidden.y = a.y + (b.y - a.y) * t
    return true
  }
}

const walls: Wall[] = []
const seed = /* @__PURE__ */ new Vector2()

/** Lists the edges that a view could touch, and returns how many there are. */
function gatherEdges({ points }: Polygon, half: Vector2): number {
  let count = 0
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    const wall = (walls[count] ??= new Wall())
    wall.a.subVectors(points[j], seed).divide(half)
    wall.b.subVectors(points[i], seed).divide(half)
    wall.fit()
    if (wall.size < REACH) count++
  }
  return count
}

/** Keeps the nearest wall, drops what it hides, and so on. What is left encloses a convex space inside the polygon. */
function keepUnhidden(count: number): number {
  for (let kept = 0; kept < Math.min(count, MOST_WALLS); kept++) {
    for (let i = kept + 1; i < count; i++) if (walls[i].size < walls[kept].size) swap(i, kept)
    for (let i = count - 1; i > kept; i--) if (!walls[kept].trim(walls[i])) swap(i, --count)
  }
  return Math.min(count, MOST_WALLS)
}

function swap(i: number, j: number): void {
  const wall = walls[i]
  walls[i] = walls[j]
  walls[j] = wall
}

/** Sets each wall's push. The walls of a corridor that is too narrow give way equally. Returns whether none had to. */
function shareRoom(count: number): boolean {
  let fits = true
  for (let i = 0; i < count; i++) {
    const wall = walls[i]
    wall.push = Math.abs(wall.x) + Math.abs(wall.y) - wall.distance
    wall.force = 0
    for (let j = 0; j < i; j++) {
      const other = walls[j]
      const lacking = wall.push + other.push
      if (lacking <= 1e-9 || wall.x * other.x + wall.y * other.y > FACING) continue
      wall.push -= lacking / 2
      other.push -= lacking / 2
      fits = false
    }
  }
  return fits
}

/**
 * Moves a view's centre to the nearest place where the view is inside the polygon and still holds `keep`. Across a
 * corridor that is narrower than the view, it is centred. Returns whether all of the view is inside.
 * It is solved afresh from the nearby edges, so it is right at any zoom, with nothing to bake.
 */
export function fitInPolygon(centre: Vector2, half: Vector2, polygon: Polygon, keep: Vector2): boolean {
  polygon.pullIn(seed.copy(keep))
  const count = keepUnhidden(gatherEdges(polygon, half))
  const roomy = shareRoom(count)
  let x = Math.max(-1, Math.min((centre.x - seed.x) / half.x, 1))
  let y = Math.max(-1, Math.min((centre.y - seed.y) / half.y, 1))

  // Hildreth's method: each wall in turn pushes as hard as it has to, and never pulls.
  let unrest = 1
  for (let pass = 0; pass < MOST_PASSES && unrest > 1e-9; pass++) {
    unrest = 0
    for (let i = 0; i < count; i++) {
      const wall = walls[i]
      const change = Math.max(wall.push - x * wall.x - y * wall.y - GIVE * wall.force, -wall.force)
      wall.force += change
      x += change * wall.x
      y += change * wall.y
      unrest += Math.abs(change)
    }
  }
  centre.x = seed.x + half.x * Math.max(-1, Math.min(x, 1))
  centre.y = seed.y + half.y * Math.max(-1, Math.min(y, 1))
  return roomy && unrest < 1e-6 && Math.max(Math.abs(x), Math.abs(y)) < 1 + 1e-6
}
