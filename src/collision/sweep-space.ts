import { type Matrix4, Vector3, Vector4 } from 'three'
import type { Sweep } from '../core/walls/obstacles.js'
import type { Shape } from './shape.js'

/** Metres within which two contacts are the same, as they are on two triangles of one wall. */
const ROUNDING = 1e-9

// Vectors, because V8 checks the bounds of every read from an array.
const axisX = /* @__PURE__ */ new Vector3()
const axisY = /* @__PURE__ */ new Vector3()
const axisZ = /* @__PURE__ */ new Vector3()
/** From a shape's space to the sweep's. */
const rowX = /* @__PURE__ */ new Vector4()
const rowY = /* @__PURE__ */ new Vector4()
const rowZ = /* @__PURE__ */ new Vector4()
const a = /* @__PURE__ */ new Vector3()
const b = /* @__PURE__ */ new Vector3()
const c = /* @__PURE__ */ new Vector3()

function setRow(row: Vector4, { x, y, z }: Vector3, origin: Vector3, { elements: m }: Matrix4): void {
  row.x = x * m[0] + y * m[1] + z * m[2]
  row.y = x * m[4] + y * m[5] + z * m[6]
  row.z = x * m[8] + y * m[9] + z * m[10]
  row.w = x * (m[12] - origin.x) + y * (m[13] - origin.y) + z * (m[14] - origin.z)
}

/**
 * Tests a sphere against triangles in axes of the sweep's own: it starts at the origin and moves along +Z. Most
 * triangles are then ruled out by comparing coordinates, and an edge is a problem in a plane.
 */
export class SweepSpace {
  /** The last triangle that shortened a sweep. */
  hit = -1
  #length = 0

  /** Sets the axes for a sweep of a shape that `matrix` places. */
  enter({ from, to }: Sweep, matrix: Matrix4): this {
    const z = axisZ.subVectors(to, from)
    this.#length = Math.sqrt(z.x * z.x + z.y * z.y + z.z * z.z)
    if (this.#length === 0) z.z = this.#length = 1e-30
    const perLength = 1 / this.#length
    z.x *= perLength
    z.y *= perLength
    z.z *= perLength

    // Level, unless the sweep is too steep for that, because walls and floors are what need ruling out.
    const steep = Math.abs(z.y) > 0.99
    const scale = 1 / Math.sqrt(z.z * z.z + (steep ? z.y * z.y : z.x * z.x))
    axisX.x = steep ? 0 : z.z * scale
    axisX.y = steep ? z.z * scale : 0
    axisX.z = -(steep ? z.y : z.x) * scale
    setRow(rowX, axisX, from, matrix)
    setRow(rowY, axisY.crossVectors(z, axisX), from, matrix)
    setRow(rowZ, z, from, matrix)
    return this
  }

  /** Lowers the sweep to where it first touches one of these triangles, from either side. */
  test(sweep: Sweep, { vertices, indices }: Shape, first: number, end: number): void {
    const { radius } = sweep
    for (let i = 3 * first; i < 3 * end; i += 3) {
      const atA = 3 * indices[i]
      const atB = 3 * indices[i + 1]
      const atC = 3 * indices[i + 2]
      const ax = vertices[atA]
      const ay = vertices[atA + 1]
      const az = vertices[atA + 2]
      const bx = vertices[atB]
      const by = vertices[atB + 1]
      const bz = vertices[atB + 2]
      const cx = vertices[atC]
      const cy = vertices[atC + 1]
      const cz = vertices[atC + 2]
      a.x = rowX.x * ax + rowX.y * ay + rowX.z * az + rowX.w
      b.x = rowX.x * bx + rowX.y * by + rowX.z * bz + rowX.w
      c.x = rowX.x * cx + rowX.y * cy + rowX.z * cz + rowX.w
      if (a.x > radius ? b.x > radius && c.x > radius : a.x < -radius && b.x < -radius && c.x < -radius)
        continue
      a.y = rowY.x * ax + rowY.y * ay + rowY.z * az + rowY.w
      b.y = rowY.x * bx + rowY.y * by + rowY.z * bz + rowY.w
      c.y = rowY.x * cx + rowY.y * cy + rowY.z * cz + rowY.w
      if (a.y > radius ? b.y > radius && c.y > radius : a.y < -radius && b.y < -radius && c.y < -radius)
        continue
      a.z = rowZ.x * ax + rowZ.y * ay + rowZ.z * az + rowZ.w
      b.z = rowZ.x * bx + rowZ.y * by + rowZ.z * bz + rowZ.w
      c.z = rowZ.x * cx + rowZ.y * cy + rowZ.z * cz + rowZ.w
      const { fraction } = sweep
      const far = fraction * this.#length + radius
      if (a.z > far ? b.z > far && c.z > far : a.z < -radius && b.z < -radius && c.z < -radius) continue
      this.#testTriangle(sweep)
      if (sweep.fraction < fraction) this.hit = i / 3
    }
  }

  #testTriangle(sweep: Sweep): void {
    const { x: ax, y: ay, z: az } = a
    const ux = b.x - ax
    const uy = b.y - ay
    const uz = b.z - az
    const vx = c.x - ax
    const vy = c.y - ay
    const vz = c.z - az
    const nx = uy * vz - uz * vy
    const ny = uz * vx - ux * vz
    const nz = ux * vy - uy * vx
    const areaSq = nx * nx + ny * ny + nz * nz
    let mayTouchAB = true
    let mayTouchBC = true
    let mayTouchCA = true

    // A triangle with no area to speak of has no face, only edges.
    if (areaSq > 1e-18 * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz)) {
      const side = -(ax * nx + ay * ny + az * nz)
      const area = Math.sqrt(areaSq)
      const gap = Math.abs(side) - sweep.radius * area
      const closing = side < 0 ? nz : -nz
      if (gap > 0 && gap >= closing * Math.max(sweep.fraction * this.#length - ROUNDING, 0)) return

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
        return normalToWorld(sweep)
      }
      // A sphere that lands on the plane outside the triangle goes on to touch an edge that it landed beyond.
      if (gap > 0) {
        mayTouchAB = alongV < 0
        mayTouchBC = alongU + alongV > areaSq
        mayTouchCA = alongU < 0
      }
    }
    if (mayTouchAB) this.#testEdge(sweep, a, b)
    if (mayTouchBC) this.#testEdge(sweep, b, c)
    if (mayTouchCA) this.#testEdge(sweep, c, a)
  }

  #testEdge(sweep: Sweep, from: Vector3, to: Vector3): void {
    const { radius } = sweep
    const ex = to.x - from.x
    const ey = to.y - from.y
    const acrossSq = ex * ex + ey * ey
    const offLine = from.x * ey - from.y * ex
    const overlap = radius * radius * acrossSq - offLine * offLine
    if (overlap < 0) return

    // The point of the edge's line that the sphere reaches first, or else the end that is nearest to it.
    const ez = to.z - from.z
    const lengthSq = acrossSq + ez * ez
    const towards = -(from.x * ex + from.y * ey)
    let along = (towards - ez * Math.sqrt(overlap / lengthSq)) / acrossSq
    const between = along > 0 && along < 1
    if (!between) along = along >= 1 || (acrossSq === 0 && ez < 0) ? 1 : 0
    let x = from.x + along * ex
    let y = from.y + along * ey
    const depthSq = radius * radius - x * x - y * y
    if (depthSq < 0 && !between) return
    let z = Math.sqrt(Math.abs(depthSq))
    const travelled = from.z + along * ez - z
    if (!(travelled < sweep.fraction * this.#length)) return

    // That is behind the start, so the sphere has either passed the edge or is on it.
    if (travelled < -ROUNDING) {
      along = Math.max(0, Math.min((towards - from.z * ez) / lengthSq || 0, 1))
      x = from.x + along * ex
      y = from.y + along * ey
      z = from.z + along * ez
      if (x * x + y * y + z * z > radius * radius) return
    }
    sweep.fraction = Math.max(travelled, 0) / this.#length
    sweep.normal.x = -x / radius
    sweep.normal.y = -y / radius
    sweep.normal.z = -z / radius
    normalToWorld(sweep)
  }
}

function normalToWorld({ normal }: Sweep): void {
  const { x, y, z } = normal
  normal.x = x * axisX.x + y * axisY.x + z * axisZ.x
  normal.y = x * axisX.y + y * axisY.y + z * axisZ.y
  normal.z = x * axisX.z + y * axisY.z + z * axisZ.z
}
