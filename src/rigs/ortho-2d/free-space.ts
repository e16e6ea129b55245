import { Vector2 } from 'three'

/** An edge has six lines that a square can be wholly beyond: its own, from either side, and the four of its box. */
const SIDES = 6
const MOST_CUTS = 48
/** A cut adds at most one corner for each side. */
const MOST_CORNERS = 4 + MOST_CUTS * SIDES
/** Lets a square fit a gap of exactly its size. */
const GIVE = 1e-8

/** A wall that the square may not touch, with the inside to the left of `a` to `b`. */
export class Edge {
  readonly a = new Vector2()
  readonly b = new Vector2()
  /** For each side, `x`, `y` and `c`. A square at `p` is beyond it while its half size is at most `p.x x + p.y y - c`. */
  readonly sides = new Float64Array(3 * SIDES)
  /** The half size of the largest square round the point last measured that does not touch it. */
  clearance = 0.5

  /** Call this after setting the ends. */
  prepare(): void {
    const { a, b, sides } = this
    const length = Math.abs(b.x - a.x) + Math.abs(b.y - a.y)
    sides[15] = -(sides[0] = (a.y - b.y) / length)
    sides[16] = -(sides[1] = (b.x - a.x) / length)
    sides[17] = -(sides[2] = sides[0] * a.x + sides[1] * a.y)
    sides[3] = sides[10] = 1
    sides[6] = sides[13] = -1
    sides[5] = Math.max(a.x, b.x)
    sides[8] = -Math.min(a.x, b.x)
    sides[11] = Math.max(a.y, b.y)
    sides[14] = -Math.min(a.y, b.y)
  }

  measure({ x, y }: Vector2): void {
    const { sides } = this
    const aside = Math.max(x - sides[5], -x - sides[8])
    const above = Math.max(y - sides[11], -y - sides[14])
    this.clearance = Math.max(aside, above, Math.abs(sides[0] * x + sides[1] * y - sides[2]))
  }
}

/** A convex set of places for the square's centre, anticlockwise. */
class Cell {
  readonly x = new Float64Array(MOST_CORNERS)
  readonly y = new Float64Array(MOST_CORNERS)
  count = 0

  /** Writes its nearest point to `to`. */
  nearest(to: Vector2, out: Vector2): void {
    const { x, y, count } = this
    let inside = true
    let least = Infinity
    for (let i = 0, j = count - 1; i < count; j = i++) {
      const dx = x[i] - x[j]
      const dy = y[i] - y[j]
      const px = to.x - x[j]
      const py = to.y - y[j]
      if (dx * py - dy * px < -1e-14) inside = false
      const along = Math.max(0, Math.min((px * dx + py * dy) / (dx * dx + dy * dy + 1e-300), 1))
      const gap = (along * dx - px) * (along * dx - px) + (along * dy - py) * (along * dy - py)
      if (gap >= least) continue
      least = gap
      out.x = x[j] + along * dx
      out.y = y[j] + along * dy
    }
    if (inside) out.copy(to)
  }
}

const candidate = /* @__PURE__ */ new Vector2()

/**
 * Finds the nearest place for a square among edges, exactly, by branch and bound. Wherever the best place so far
 * touches an edge, the square has to be beyond one of that edge's sides, and each is tried in turn.
 * Set the fields, then ask.
 */
export class FreeSpace {
  readonly edges: Edge[] = []
  count = 0
  /** Half the square's side. */
  size = 0.5
  /** A point that the square has to cover. */
  readonly held = new Vector2()
  readonly wanted = new Vector2()
  readonly found = new Vector2()
  readonly #cells: Cell[] = []
  #spare = new Cell()
  /** The square of the distance to `found`. */
  #least = 0.5
  #anyWillDo = false

  /** Returns whether there is a place, and writes the nearest one, or with `anyWillDo` the first, to `found`. */
  search(anyWillDo: boolean): boolean {
    const { held, size } = this
    const cell = (this.#cells[0] ??= new Cell())
    cell.x[0] = cell.x[3] = held.x - size
    cell.x[1] = cell.x[2] = held.x + size
    cell.y[0] = cell.y[1] = held.y - size
    cell.y[2] = cell.y[3] = held.y + size
    cell.count = 4
    this.#least = Infinity
    this.#anyWillDo = anyWillDo
    this.#visit(0, this.count)
    return this.#least < Infinity
  }

  #visit(depth: number, count: number): void {
    const { edges, wanted } = this
    const cells = this.#cells
    cells[depth].nearest(wanted, candidate)
    const gap = (candidate.x - wanted.x) ** 2 + (candidate.y - wanted.y) ** 2
    if (gap >= this.#least) return
    count = this.#gather(cells[depth], count)
    let worst = 0
    for (let i = 0; i < count; i++) {
      edges[i].measure(candidate)
      if (edges[i].clearance < edges[worst].clearance) worst = i
    }
    if (count === 0 || edges[worst].clearance > this.size - 2 * GIVE) {
      this.#least = this.#anyWillDo ? 0 : gap
      this.found.copy(candidate)
      return
    }
    if (depth === MOST_CUTS) return

    const edge = edges[worst]
    cells[depth + 1] ??= new Cell()
    for (let side = 0; side < SIDES; side++) {
      if (!this.#cut(cells[depth], edge, side, 1, cells[depth + 1])) continue
      this.#visit(depth + 1, count)
      const rest = this.#spare
      if (!this.#cut(cells[depth], edge, side, -1, rest)) return
      this.#spare = cells[depth]
      cells[depth] = rest
    }
  }

  /** Moves the edges that a square in the cell might touch to the front, and returns how many there are. */
  #gather({ x, y, count: corners }: Cell, count: number): number {
    const { edges, size } = this
    let left = Infinity
    let right = -Infinity
    let bottom = Infinity
    let top = -Infinity
    for (let i = 0; i < corners; i++) {
      left = Math.min(left, x[i] - size)
      right = Math.max(right, x[i] + size)
      bottom = Math.min(bottom, y[i] - size)
      top = Math.max(top, y[i] + size)
    }
    let kept = 0
    for (let i = 0; i < count; i++) {
      const edge = edges[i]
      const { sides } = edge
      if (sides[5] < left || -sides[8] > right || sides[11] < bottom || -sides[14] > top) continue
      edges[i] = edges[kept]
      edges[kept++] = edge
    }
    return kept
  }

  /** Writes the part of a cell that is beyond a side, or with a `sign` of -1 the rest. Returns whether there is any. */
  #cut({ x, y, count }: Cell, { sides }: Edge, side: number, sign: number, out: Cell): boolean {
    const nx = sign * sides[3 * side]
    const ny = sign * sides[3 * side + 1]
    const offset = sign * (sides[3 * side + 2] + this.size - GIVE)
    let any = false
    out.count = 0
    for (let i = 0, j = count - 1; i < count; j = i++) {
      const from = nx * x[j] + ny * y[j] - offset
      const to = nx * x[i] + ny * y[i] - offset
      if (from > 0 !== to > 0) {
        out.x[out.count] = x[j] + ((x[i] - x[j]) * from) / (from - to)
        out.y[out.count++] = y[j] + ((y[i] - y[j]) * from) / (from - to)
      }
      if (to <= 0) continue
      out.x[out.count] = x[i]
      out.y[out.count++] = y[i]
      any ||= to > GIVE / 10
    }
    return any
  }
}
