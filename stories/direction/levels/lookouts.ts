import type { Vector3Tuple } from 'three'

/** One camera for each of the four bays of the `Crossroads`. */
export const lookouts: Record<string, Vector3Tuple> = {
  'south-east': [11, 4, 11],
  'south-west': [-11, 2, 11],
  'north-west': [-10, 7, -10],
  'north-east': [11, 3, -11],
}
