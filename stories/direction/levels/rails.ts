import type { Vector3Tuple } from 'three'

/** Out along one side of the `Garden`'s hedge, round its end, and back along the other. */
export const hairpin: Vector3Tuple[] = [
  [-14, 3.5, 9],
  [-3, 3.5, 9],
  [8, 3.5, 9],
  [15, 4, 0],
  [8, 3.5, -9],
  [-3, 3.5, -9],
  [-14, 3.5, -9],
]

/** Through the `Playground`'s arch and round its edge. */
export const coaster: Vector3Tuple[] = [
  [1.5, 3.6, -7],
  [2, 3.6, 3],
  [0, 2.8, 13],
  [-7, 4, 16.5],
  [-14, 7, 7],
  [-13, 4, -7],
  [-5, 5, -14],
]

/** Down from above the `Playground`, half way round its middle. */
export const crane: Vector3Tuple[] = [
  [-12, 11, -9],
  [2, 8, -13],
  [10, 5, -3],
  [6, 2.5, 6],
]
