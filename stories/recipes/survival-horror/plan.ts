import type { Waypoint } from '../../scene/autopilot'
import { scatter, times } from '../../scene/layout'
import { block, type Solid } from '../../scene/solids'

const HEIGHT = 5
const WOOD = '#5a3a28'
const PAPER = { hall: '#4f6f66', corridor: '#7a4346', library: '#4d5478' }
const SPINES = ['#a8483c', '#c99a45', '#3f7a6c', '#d8ccb0', '#4a5f9a']

/** A papered wall between two corners, with panelling below. */
function wall(x1: number, z1: number, x2: number, z2: number, color: string): Solid[] {
  const slab = (thickness: number, height: number, color: string) =>
    block((x1 + x2) / 2, (z1 + z2) / 2, [x2 - x1 + thickness, height, z2 - z1 + thickness], color)
  return [slab(0.2, HEIGHT, color), slab(0.3, 1.1, WOOD)]
}

const lintel = (z: number): Solid => ({ centre: [0, 4.1, z], size: [3.4, 1.8, 0.36], color: WOOD })

export const walls: Solid[] = [
  ...wall(-5, -5, 5, -5, PAPER.hall),
  ...wall(-5, -5, -5, 5, PAPER.hall),
  ...wall(5, -5, 5, 5, PAPER.hall),
  ...wall(-5, 5, -1.5, 5, PAPER.hall),
  ...wall(1.5, 5, 5, 5, PAPER.hall),
  ...wall(-1.5, 5.2, -1.5, 14.8, PAPER.corridor),
  ...wall(1.5, 5.2, 1.5, 14.8, PAPER.corridor),
  ...wall(-6, 15, -1.5, 15, PAPER.library),
  ...wall(1.5, 15, 6, 15, PAPER.library),
  ...wall(-6, 15, -6, 25, PAPER.library),
  ...wall(6, 15, 6, 25, PAPER.library),
  ...wall(-6, 25, 6, 25, PAPER.library),
  lintel(5),
  lintel(15),
  block(0, 20, [4, 3.6, 0.7], WOOD),
]

export const furniture: Solid[] = [
  block(-3.8, 0.5, [1.3, 0.9, 3], WOOD),
  block(3.2, 4.5, [0.8, 2.6, 0.6], WOOD),
  block(-3.3, 4.4, [1.8, 1, 0.8], '#6d2b31'),
  block(-1.15, 10, [0.4, 0.9, 1.2], WOOD),
  block(4.6, 23.6, [1.8, 0.9, 1.2], WOOD),
  block(-4.8, 16.2, [1.2, 0.9, 1.2], WOOD),
]

const picture = (x: number, z: number, color: string): Solid[] => [
  { centre: [x, 2.4, z], size: [0.28, 1.4, 1.1], color: '#b08a3e' },
  { centre: [x, 2.4, z], size: [0.3, 1.15, 0.85], color },
]

/** What is only drawn: carpets, pictures, a clock's face and books. */
export const dressing: Solid[] = [
  block(0, 0, [4.6, 0.02, 6], '#b08a3e'),
  block(0, 0, [4.2, 0.03, 5.6], '#7d2730'),
  block(0, 10, [1.4, 0.03, 12], '#7d2730'),
  { centre: [3.2, 2.1, 4.45], size: [0.5, 0.5, 0.55], color: '#e8dcb8' },
  ...picture(-5, -1, '#27313f'),
  ...picture(-5, 2, '#3f2b27'),
  ...[7.5, 12.5].flatMap((z) => [...picture(-1.5, z, '#27313f'), ...picture(1.5, z, '#2b3f35')]),
  ...picture(-6, 19, '#3f2b27'),
  ...picture(6, 21, '#2b3f35'),
  ...times(32, (n): Solid => {
    const height = 0.4 + 0.25 * scatter(n)
    const centre: Solid['centre'] = [(n % 8) * 0.45 - 1.575, 0.3 + Math.floor(n / 8) * 0.82 + height / 2, 20]
    return { centre, size: [0.38, height, 0.76], color: SPINES[n % SPINES.length] }
  }),
]

export const solids = [...walls, ...furniture]

export const route: Waypoint[] = [
  { x: -1.8, z: 1, rest: 0.8 },
  { x: 0, z: 4 },
  { x: 0, z: 16.5 },
  { x: 3.5, z: 18.5 },
  { x: 3.2, z: 22, rest: 1 },
  { x: -3.3, z: 22.3 },
  { x: -3.3, z: 18 },
  { x: 0, z: 16 },
  { x: 0, z: 3 },
  { x: 1, z: -1, rest: 0.8 },
]
