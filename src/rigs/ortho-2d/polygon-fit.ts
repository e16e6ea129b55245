import { Vector2 } from 'three'
import type { Polygon } from '../../core/aiming/polygon.js'
import { Edge, FreeSpace } from './free-space.js'

/** A view that holds the seed reaches no further from it than this. */
const REACH = 2
/** A seed that is this near to the outline is moved in, or a view on the outside could hold it too. */
const ON_EDGE = 1e-6
const HALVINGS = 14
/** A view that does not fit is placed by one this much smaller than the largest that does, which bumps do not catch. */
const SLACK = 0.8

const ORIGIN = /* @__PURE__ */ new Vector2()
const seed = /* @__PURE__ */ new Vector2()
/** From the lowest to the highest. */
const across = /* @__PURE__ */ new Vector2()
const upwards = /* @__PURE__ */ new Vector2()

/**
 * Fits a view in a polygon, afresh from the nearby edges, so it is right at any zoom with nothing to bake.
 * It works in half views from the point that the view has to hold, where the view is a square.
 */
export class PolygonFit {
  readonly #space = new FreeSpace()
  #polygon: Polygon | null = null
  readonly #keep = new Vector2()
  readonly #half = new Vector2()
  readonly #seed = new Vector2()
  /** The size of the largest view that fitted, when the whole one last did not. */
  #largest = 0.5

  /**
   * Moves a view's centre to the nearest place where the view is inside the polygon and still holds `keep`, and
   * returns true. If there is none, it centres the view across the corridor that `keep` is in.
   */
  fit(centre: Vector2, half: Vector2, polygon: Polygon, keep: Vector2): boolean {
    const space = this.#space
    const { found, wanted } = space
    if (polygon !== this.#polygon || !keep.equals(this.#keep) || !half.equals(this.#half)) {
      this.#polygon = polygon
      this.#keep.copy(keep)
      this.#half.copy(half)
      this.#seed.copy(polygon.pullIn(seed.copy(keep)))
      this.#gatherEdges(polygon)
      this.#findSize()
    }
    wanted.subVectors(centre, this.#seed).divide(half)
    if (!space.search(false)) found.copy(space.held)
    if (space.size < 1) this.#spread()
    centre.copy(found).multiply(half).add(this.#seed)
    return space.size === 1
  }

  #gatherEdges({ points }: Polygon): void {
    const space = this.#space
    space.held.copy(ORIGIN)
    space.count = 0
    for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
      const edge = (space.edges[space.count] ??= new Edge())
      edge.a.subVectors(points[j], this.#seed).divide(this.#half)
      edge.b.subVectors(points[i], this.#seed).divide(this.#half)
      edge.prepare()
      edge.measure(ORIGIN)
      if (edge.clearance < REACH) space.count++
      if (edge.clearance > ON_EDGE) continue
      space.held.x += 2 * ON_EDGE * edge.sides[0]
      space.held.y += 2 * ON_EDGE * edge.sides[1]
    }
  }

  #findSize(): void {
    const space = this.#space
    space.wanted.copy(ORIGIN)
    space.size = 1
    if (space.search(true)) return
    if (!this.#isStillLargest()) {
      this.#largest = 0
      for (let i = 0, step = 0.5; i < HALVINGS; i++, step /= 2) {
        space.size = this.#largest + step
        if (space.search(true)) this.#largest += step
      }
    }
    space.size = this.#largest * SLACK
  }

  /** As it is all along a corridor. */
  #isStillLargest(): boolean {
    const space = this.#space
    space.size = this.#largest
    if (!space.search(true)) return false
    space.size += 2 ** -HALVINGS
    return !space.search(true)
  }

  /** Takes the small view that was found as a probe, and fits the real one in the room round it: the tighter axis first. */
  #spread(): void {
    this.#measureRoom(false, across)
    this.#measureRoom(true, upwards)
    const verticalFirst = upwards.y - upwards.x < across.y - across.x
    this.#settle(verticalFirst, verticalFirst ? upwards : across)
    this.#measureRoom(!verticalFirst, across)
    this.#settle(!verticalFirst, across)
  }

  #settle(vertical: boolean, { x: low, y: high }: Vector2): void {
    const { found, wanted } = this.#space
    const reach = Math.min(1, (high - low) / 2)
    const place = Math.max(low + reach, Math.min(vertical ? wanted.y : wanted.x, high - reach))
    if (vertical) found.y = place
    else found.x = place
  }

  /** Writes where the probe would meet a wall, going each way along an axis. */
  #measureRoom(vertical: boolean, room: Vector2): void {
    const { edges, count, found, size } = this.#space
    const width = Math.max(size - ON_EDGE, 0)
    room.x = -REACH
    room.y = REACH
    for (let i = 0; i < count; i++) {
      const { a, b } = edges[i]
      const from = vertical ? a.x - found.x : a.y - found.y
      const to = vertical ? b.x - found.x : b.y - found.y
      if (from === to || Math.min(from, to) > width || Math.max(from, to) < -width) continue
      const start = vertical ? a.y : a.x
      const slope = ((vertical ? b.y : b.x) - start) / (to - from)
      const first = start + slope * (Math.max(-width, Math.min(from, width)) - from)
      const last = start + slope * (Math.max(-width, Math.min(to, width)) - from)
      if (first + last > 2 * (vertical ? found.y : found.x)) room.y = Math.min(room.y, first, last)
      else room.x = Math.max(room.x, first, last)
    }
  }
}
