import { Box2, Line3, ShapeUtils, Vector2, Vector3 } from 'three'
import { reject } from '../props.js'

/** Every edge is looked at in every frame, and on every render. */
const MOST_POINTS = 2000

const edgeOf = (points: readonly Vector2[], i: number): [Vector2, Vector2] => [
  points[i],
  points[(i + 1) % points.length],
]

function findCrossing(points: readonly Vector2[]): Vector2 | undefined {
  const lines = points.map((_, i) => new Line3(...edgeOf(points, i).map(({ x, y }) => new Vector3(x, y))))
  const boxes = points.map((_, i) => new Box2().setFromPoints(edgeOf(points, i)))
  const where = new Vector3()
  // From left to right, so that each edge meets only those that it overlaps in x.
  const order = points.map((_, i) => i).sort((i, j) => boxes[i].min.x - boxes[j].min.x)
  for (const [rank, i] of order.entries()) {
    for (let next = rank + 1; next < order.length && boxes[order[next]].min.x <= boxes[i].max.x; next++) {
      const j = order[next]
      const apart = Math.abs(i - j)
      if (apart === 1 || apart === order.length - 1 || !boxes[i].intersectsBox(boxes[j])) continue
      // three 0.180 overwrites the first of the two closest points.
      if (lines[i].distanceSqToLine3(lines[j], undefined, where) < 1e-18)
        return new Vector2(+where.x.toFixed(6), +where.y.toFixed(6))
    }
  }
}

/** An outline that does not cross itself. It may be concave, and given either way round. */
export class Polygon {
  readonly #points: Vector2[]

  /** Throws a `RangeError` that starts with `label`, for points that make no such outline. */
  constructor(given: Vector2[], label: string) {
    const points = given.filter((point, i) => !point.equals(given[(i + 1) % given.length]))
    const shown = given.map((point) => point.toArray())
    if (points.length > MOST_POINTS) reject(`${label}.length`, points.length, `at most ${MOST_POINTS}`)
    const crossing = findCrossing(points)
    if (crossing)
      reject(
        label,
        shown,
        `a polygon that does not cross itself, as this does at [${crossing.x}, ${crossing.y}]`,
      )
    if (ShapeUtils.area(points) === 0) reject(label, shown, 'a polygon with three or more corners')
    this.#points = ShapeUtils.isClockWise(points) ? points.reverse() : points
  }

  /** Anticlockwise, so the inside is to the left of each edge. */
  get points(): readonly Vector2[] {
    return this.#points
  }

  equals({ points }: Polygon): boolean {
    return points.length === this.#points.length && points.every((point, i) => point.equals(this.#points[i]))
  }

  contains({ x, y }: Vector2): boolean {
    const points = this.#points
    let inside = false
    for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
      const a = points[j]
      const b = points[i]
      if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside
    }
    return inside
  }

  /** Moves a point that is outside to the nearest place just inside. */
  pullIn(point: Vector2): Vector2 {
    if (this.contains(point)) return point
    const points = this.#points
    const { x, y } = point
    let least = Infinity
    for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
      const a = points[j]
      const dx = points[i].x - a.x
      const dy = points[i].y - a.y
      const along = Math.max(
        1e-6,
        Math.min(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 1 - 1e-6),
      )
      const gap = (a.x + along * dx - x) ** 2 + (a.y + along * dy - y) ** 2
      if (gap >= least) continue
      least = gap
      point.x = a.x + along * dx - 1e-9 * dy
      point.y = a.y + along * dy + 1e-9 * dx
    }
    return point
  }
}
