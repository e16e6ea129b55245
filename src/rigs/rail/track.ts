import { CatmullRomCurve3, type Curve, MathUtils, Vector3 } from 'three'
import { list, type Prop, reject, vector3, type Vector3Prop } from '../../core/props.js'

/** A three `Curve`, or points to pass through smoothly. */
export type PathProp = Curve<Vector3> | readonly Vector3Prop[]
export type Path = Curve<Vector3> | Vector3[]

export const pathProp: Prop<Path> = (value, label) => {
  if ('getPoint' in Object(value)) {
    const { x, y, z } = (value as Curve<Vector3>).getPoint(0.5, new Vector3()) ?? {}
    if (Number.isFinite(x + y + z)) return value as Curve<Vector3>
  } else if (Array.isArray(value) && value.length >= 2) return list(vector3())(value, label)
  return reject(label, value, 'a Curve in three dimensions, or two or more points')
}

/** Metres between stations, within these numbers of them. */
const SPACING = 0.2
const FEWEST = 64
const MOST = 8192
/** The whole track is searched at this many stations. */
const SURVEY = 64
/** Another stretch of the track has to be this much nearer, as a ratio of squares, to be worth the ride. */
const CLEARLY_NEARER = 0.5
/** Catmull and Rom's cubic for each of a span's four stations. */
const SPLINE = [-0.5, 1, -0.5, 0, 1.5, -2.5, 0, 1, -1.5, 2, 0.5, 0, 0.5, -0.5, 0, 0]

/** A point that is given twice in a row would put a small loop in the curve. */
function curveThrough(points: Vector3[], closed: boolean): Curve<Vector3> {
  const distinct = points.filter((point, i) => i === 0 || !point.equals(points[i - 1]))
  if (closed && distinct[0].equals(distinct[distinct.length - 1])) distinct.pop()
  return new CatmullRomCurve3(distinct.length > 1 ? distinct : points, closed)
}

/** Points at equal distances along a curve. three's own table for that is too coarse for a long one. */
function spaceEvenly(curve: Curve<Vector3>): { stations: Vector3[]; length: number } {
  const lengthOf = (points: Vector3[]): number[] => {
    let sum = 0
    return points.map((point, i) => (sum += point.distanceTo(points[i - 1] ?? point)))
  }
  const sample = (count: number): Vector3[] =>
    Array.from({ length: count + 1 }, (_, i) => curve.getPoint(i / count, new Vector3()))
  const count = MathUtils.clamp(Math.ceil(lengthOf(sample(1024))[1024] / SPACING) || 0, FEWEST, MOST)
  const lengths = lengthOf(sample(8 * count))
  const length = lengths[8 * count]
  let at = 0
  const stations = Array.from({ length: count + 1 }, (_, i) => {
    const wanted = (length * i) / count
    while (at < 8 * count - 1 && lengths[at + 1] < wanted) at++
    const t = (at + MathUtils.inverseLerp(lengths[at], lengths[at + 1], wanted)) / (8 * count)
    return curve.getPoint(Math.min(t, 1), new Vector3())
  })
  return { stations, length }
}

/** A path, measured in metres. Set `at`, then ask. A closed one goes on round in both directions. */
export class Track {
  at = 0
  readonly length: number
  readonly closed: boolean
  readonly #stations: Vector3[]
  readonly #count: number
  readonly #step: number
  readonly #gaps = new Float64Array(3)

  constructor(path: Path, closed: boolean) {
    const { stations, length } = spaceEvenly(Array.isArray(path) ? curveThrough(path, closed) : path)
    this.#count = stations.length - 1
    this.length = Math.max(length, 1e-9)
    this.#step = this.length / this.#count
    this.closed = length > 0 && stations[0].distanceTo(stations[this.#count]) < 1e-4
    // One more at each end, so that every span has four.
    const beyond = (end: number, inner: number, wrapped: number): Vector3 =>
      this.closed ? stations[wrapped] : stations[inner].clone().lerp(stations[end], 2)
    const last = this.#count
    this.#stations = [beyond(0, 1, last - 1), ...stations, beyond(last, last - 1, 1)]
  }

  /** Writes the point at `at`, and the way onwards from there, which need not be a unit vector. */
  read(point: Vector3, tangent: Vector3): void {
    const count = this.#count
    let along = this.at / this.#step
    along = this.closed ? along - count * Math.floor(along / count) : Math.max(Math.min(along, count), 0)
    const span = Math.min(Math.floor(along), count - 1) | 0
    const t = along - span
    point.set(0, 0, 0)
    tangent.set(0, 0, 0)
    for (let i = 0; i < 4; i++) {
      const row = 4 * i
      const weight = ((SPLINE[row] * t + SPLINE[row + 1]) * t + SPLINE[row + 2]) * t + SPLINE[row + 3]
      const slope = (3 * SPLINE[row] * t + 2 * SPLINE[row + 1]) * t + SPLINE[row + 2]
      const { x, y, z } = this.#stations[span + i]
      point.x += x * weight
      point.y += y * weight
      point.z += z * weight
      tangent.x += x * slope
      tangent.y += y * slope
      tangent.z += z * slope
    }
  }

  /** Moves `at` to the place nearest `point`. It keeps to its own stretch, unless it may look `anywhere`. */
  findNearest(point: Vector3, anywhere: boolean): void {
    const count = this.#count
    const gaps = this.#gaps
    const here = this.#descend(Math.round(this.at / this.#step) | 0, point)
    let least = anywhere ? gaps[1] : gaps[1] * CLEARLY_NEARER
    let best = here
    const stride = anywhere ? 1 : Math.ceil(count / SURVEY)
    for (let station = 0; station <= count; station += stride) {
      this.#measure(1, station, point)
      if (!(gaps[1] < least)) continue
      least = gaps[1]
      best = station
    }
    if (this.closed) best -= count * Math.round((best - here) / count)
    best = this.#descend(best | 0, point)

    // The lowest point of the parabola through three squared distances.
    const bend = gaps[0] - 2 * gaps[1] + gaps[2]
    this.at = best * this.#step
    if (bend > 1e-12) this.at += this.#step * Math.max(Math.min((gaps[0] - gaps[2]) / bend / 2, 1), -1)
    if (!this.closed) this.at = Math.max(Math.min(this.at, this.length), 0)
  }

  /** Goes from station to station for as long as that leads nearer, and leaves the three last gaps measured. */
  #descend(start: number, point: Vector3): number {
    const gaps = this.#gaps
    const count = this.#count
    let station = this.closed ? start : MathUtils.clamp(start, 0, count)
    for (;;) {
      for (let i = 0; i < 3; i++) this.#measure(i, station + i - 1, point)
      const next = station + (gaps[2] < gaps[1] ? 1 : gaps[0] < gaps[1] ? -1 : 0)
      if (next === station || (!this.closed && (next < 0 || next > count))) return station
      station = next
    }
  }

  #measure(slot: number, station: number, point: Vector3): void {
    const count = this.#count
    const { x, y, z } =
      this.#stations[1 + (this.closed ? station - count * Math.floor(station / count) : station)]
    this.#gaps[slot] = (x - point.x) ** 2 + (y - point.y) ** 2 + (z - point.z) ** 2
  }
}
