import { type Matrix4, Vector3 } from 'three'
import type { Sweep } from '../core/walls/obstacles.js'
import type { Shape } from './shape.js'

/**
 * Tests a sphere against triangles in axes of the sweep's own: it starts at the origin and moves along +Z. Most
 * triangles are then ruled out by comparing coordinates, and the rest need a third fewer terms.
 */
export class SweepSpace {
  readonly #x = new Vector3()
  readonly #y = new Vector3()
  readonly #z = new Vector3()
  /** From a shape's space to this one: three rows of four. */
  readonly #rows = new Float64Array(12)
  readonly #corners = new Float64Array(9)
  /** For each corner, a bit for each side of the sweep's box that it is beyond. */
  readonly #beyond = new Int32Array(3)
  #length = 0

  /** Sets the axes for a sweep of a shape that `matrix` places. */
  enter({ from, to }: Sweep, matrix: Matrix4): void {
    const x = this.#x
    const y = this.#y
    const z = this.#z.subVectors(to, from)
    this.#length = Math.sqrt(z.x * z.x + z.y * z.y + z.z * z.z)
    if (this.#length === 0) z.z = this.#length = 1e-30
    z.x /= this.#length
    z.y /= this.#length
    z.z /= this.#length

    // Level, unless the sweep is too steep for that, because walls and floors are what need ruling out.
    const steep = Math.abs(z.y) > 0.99
    const scale = 1 / Math.sqrt(z.z * z.z + (steep ? z.y * z.y : z.x * z.x))
    x.x = steep ? 0 : z.z * scale
    x.y = steep ? z.z * scale : 0
    x.z = -(steep ? z.y : z.x) * scale
    y.crossVectors(z, x)
    this.#setRow(0, x, from, matrix)
    this.#setRow(4, y, from, matrix)
    this.#setRow(8, z, from, matrix)
  }

  /** Lowers the sweep to where it first touches one of these triangles, from either side. */
  test(sweep: Sweep, { vertices, indices }: Shape, first: number, end: number): void {
    const m = this.#rows
    const corners = this.#corners
    const beyond = this.#beyond
    const { radius } = sweep
    for (let i = 3 * first; i < 3 * end; i += 3) {
      const furthest = sweep.fraction * this.#length + radius
      let outside = 0b111111
      for (let corner = 0; corner < 3; corner++) {
        const at = 3 * indices[i + corner]
        const vx = vertices[at]
        const vy = vertices[at + 1]
        const vz = vertices[at + 2]
        const x = (corners[3 * corner] = m[0] * vx + m[1] * vy + m[2] * vz + m[3])
        const y = (corners[3 * corner + 1] = m[4] * vx + m[5] * vy + m[6] * vz + m[7])
        const z = (corners[3 * corner + 2] = m[8] * vx + m[9] * vy + m[10] * vz + m[11])
        outside &= beyond[corner] =
          +(x > radius) |
          (+(x < -radius) << 1) |
          (+(y > radius) << 2) |
          (+(y < -radius) << 3) |
          (+(z > furthest) << 4) |
          (+(z < -radius) << 5)
      }
      if (outside === 0) this.#testTriangle(sweep)
    }
  }

  #setRow(at: number, { x, y, z }: Vector3, origin: Vector3, { elements: m }: Matrix4): void {
    const rows = this.#rows
    rows[at] = x * m[0] + y * m[1] + z * m[2]
    rows[at + 1] = x * m[4] + y * m[5] + z * m[6]
    rows[at + 2] = x * m[8] + y * m[9] + z * m[10]
    rows[at + 3] = x * (m[12] - origin.x) + y * (m[13] - origin.y) + z * (m[14] - origin.z)
  }

  #testTriangle(sweep: Sweep): void {
    const corners = this.#corners
    const ax = corners[0]
    const ay = corners[1]
    const az = corners[2]
    const ux = corners[3] - ax
    const uy = corners[4] - ay
    const uz = corners[5] - az
    const vx = corners[6] - ax
    const vy = corners[7] - ay
    const vz = corners[8] - az
    const nx = uy * vz - uz * vy
    const ny = uz * vx - ux * vz
    const nz = ux * vy - uy * vx
    const areaSq = nx * nx + ny * ny + nz * nz

    // A triangle with no area to speak of has no face, only edges.
    if (areaSq > 1e-18 * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz)) {
      const side = -(ax * nx + ay * ny + az * nz)
      const area = Math.sqrt(areaSq)
      const gap = Math.abs(side) - sweep.radius * area
      const closing = side < 0 ? nz : -nz
      if (gap > 0 && gap >= closing * sweep.fraction * this.#length) return

      const travelled = gap > 0 ? gap / closing : 0
      const pz = travelled - az
      const alongU = (-ay * vz - pz * vy) * nx + (pz * vx + ax * vz) * ny + (ay * vx - ax * vy) * nz
      const alongV = (uy * pz + uz * ay) * nx - (uz * ax + ux * pz) * ny + (uy * ax - ux * ay) * nz
      if (alongU >= 0 && alongV >= 0 && alongU + alongV <= areaSq) {
        const scale = (side < 0 ? -1 : 1) / area
        sweep.fraction = travelled / this.#length
        sweep.normal.x = nx * scale
        sweep.normal.y = ny * scale
        sweep.normal.z = nz * scale
        return this.#normalToWorld(sweep)
      }
    }
    const beyond = this.#beyond
    for (let a = 0, b = 2; a < 3; b = a++)
      if ((beyond[a] & beyond[b]) === 0) this.#testEdge(sweep, 3 * a, 3 * b)
  }

  /** The capsule between two corners: first its cylinder, then the ball at the nearer end. */
  #testEdge(sweep: Sweep, a: number, b: number): void {
    const corners = this.#corners
    const { radius } = sweep
    const ax = corners[a]
    const ay = corners[a + 1]
    const ex = corners[b] - ax
    const ey = corners[b + 1] - ay
    const offLine = ax * ey - ay * ex
    if (offLine * offLine > radius * radius * (ex * ex + ey * ey)) return

    const az = corners[a + 2]
    const ez = corners[b + 2] - az
    const lengthSq = ex * ex + ey * ey + ez * ez
    const perLength = lengthSq > 0 ? 1 / lengthSq : 0
    // The nearest point of the edge's line is `start + travelled * drift` of the way along it.
    let start = -(ax * ex + ay * ey + az * ez) * perLength
    let drift = ez * perLength
    for (let pass = 0; pass < 2; pass++) {
      const ox = -ax - start * ex
      const oy = -ay - start * ey
      const oz = -az - start * ez
      const mx = -drift * ex
      const my = -drift * ey
      const mz = 1 - drift * ez
      const excess = ox * ox + oy * oy + oz * oz - radius * radius
      const closing = -(ox * mx + oy * my + oz * mz)
      const discriminant = closing * closing - (mx * mx + my * my + mz * mz) * excess
      if (excess > 0 && (closing <= 0 || discriminant < 0)) return
      const travelled = excess <= 0 ? 0 : excess / (closing + Math.sqrt(discriminant))
      if (!(travelled < sweep.fraction * this.#length)) return

      const along = start + travelled * drift
      if (along >= 0 && along <= 1) {
        sweep.fraction = travelled / this.#length
        sweep.normal.x = (ox + travelled * mx) / radius
        sweep.normal.y = (oy + travelled * my) / radius
        sweep.normal.z = (oz + travelled * mz) / radius
        return this.#normalToWorld(sweep)
      }
      start = along < 0 ? 0 : 1
      drift = 0
    }
  }

  #normalToWorld({ normal }: Sweep): void {
    const { x, y, z } = normal
    normal.x = x * this.#x.x + y * this.#y.x + z * this.#z.x
    normal.y = x * this.#x.y + y * this.#y.y + z * this.#z.y
    normal.z = x * this.#x.z + y * this.#y.z + z * this.#z.z
  }
}
