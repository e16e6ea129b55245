import { createContext } from 'react'
import { palette } from './palette'

export const DAY = {
  color: palette.sky as string,
  /** Metres at which the haze starts, and at which it hides everything. */
  haze: [25, 90] as readonly [number, number],
  ambient: { above: '#eef5ff', below: '#e2dbd0', intensity: 2.2 },
  sun: { color: '#fff3dd', intensity: 1.35 },
  /** Metres from the origin within which the sun casts shadows. */
  shadowReach: 30,
}

/** The weather of the `Stage` inside it. */
export const SkyContext = createContext(DAY)
