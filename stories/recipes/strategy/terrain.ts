import { MathUtils } from 'three'

const PEAKS = [
  { x: -16, z: -14, height: 10, width: 9 },
  { x: 4, z: -24, height: 6, width: 8 },
  { x: 24, z: 14, height: 4.5, width: 7 },
]

/** The land's height above the sea, which is negative off the coast. */
export function landAt(x: number, z: number): number {
  const coast = 40 + 4 * Math.sin(3 * Math.atan2(x, z)) + 2 * Math.sin(0.3 * x)
  const shelf = 3.5 * (1 - MathUtils.smoothstep(Math.hypot(x, z), coast - 10, coast + 4)) - 2
  const rolling = 0.45 * Math.sin(0.23 * x) * Math.cos(0.27 * z)
  return PEAKS.reduce(
    (sum, peak) => sum + peak.height * Math.exp(-((x - peak.x) ** 2 + (z - peak.z) ** 2) / peak.width ** 2),
    shelf + rolling,
  )
}

/** The height of the land, or of the sea over it. */
export const heightAt = (x: number, z: number) => Math.max(landAt(x, z), 0)
