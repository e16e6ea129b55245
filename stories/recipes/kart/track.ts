import { CatmullRomCurve3, Vector3 } from 'three'

export const ROAD_WIDTH = 10
const SAMPLES = 200

const corners = [
  [-45, -10],
  [-45, 20],
  [-32, 44],
  [-6, 42],
  [4, 20],
  [26, 24],
  [46, 12],
  [44, -22],
  [18, -44],
  [-16, -46],
  [-39, -35],
]

const curve = new CatmullRomCurve3(
  corners.map(([x, z]) => new Vector3(x, 0, z)),
  true,
)

/** Evenly spaced points along the middle of the road, from the start line. */
const middle = curve.getSpacedPoints(SAMPLES).slice(0, SAMPLES)
export const STEPS = middle.length

/** The point `step` steps along the road, and `aside` metres to the left of its middle. */
export function roadPoint(step: number, aside = 0): Vector3 {
  const at = (offset: number) => middle[(step + offset + STEPS) % STEPS]
  const { x, z } = new Vector3().subVectors(at(1), at(-1)).setLength(aside)
  return new Vector3(z, 0, -x).add(at(0))
}

export function nearestStep(position: Vector3): number {
  const gap = (step: number) => middle[step].distanceToSquared(position)
  return middle.reduce((best, _, step) => (gap(step) < gap(best) ? step : best), 0)
}

export const distanceFromMiddle = (position: Vector3) => middle[nearestStep(position)].distanceTo(position)
