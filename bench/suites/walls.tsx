import { basename } from 'node:path'
import type { Object3D } from 'three'
import { type Case, type Cost, measureFrames } from '../harness/frame-cost'
import type { Suite } from '../harness/suite'
import { formatBytes, formatCost, printTable } from '../harness/table'
import { generatedLevels, USUAL_PILLARS } from '../levels/generated'
import { loadGlb } from '../levels/glb'
import { mergeLevel } from '../levels/merged'
import { type Moment, walkThrough } from '../levels/walk'
import { asOneMesh, dreiControls, orbitCamera, withOwnTrees } from '../walls/cameras'
import { measureMounting, type Mounting } from '../walls/mounting'

const FRAMES = 1800
const TARGET = { growth: 3, block: 50 }
/** Bytes that may outlast a level without a leak, such as the code that V8 compiled meanwhile. */
const HEAP_NOISE = 3e6

interface Level {
  name: string
  root: Object3D
  walk: Moment[]
}

interface Result {
  name: string
  costs: Cost[]
  /** Our time on this level over our time on the first of its group. */
  growth?: number
  mounting?: Mounting
}

async function loadLevel(file: string): Promise<Level> {
  const root = await loadGlb(file)
  try {
    return { name: basename(file), root, walk: walkThrough(mergeLevel(root), FRAMES) }
  } catch (cause) {
    throw new Error(`Cannot walk through ${file}. ${(cause as Error).message}`, { cause })
  }
}

/** Times a group of levels together, so that their ratio is fair. */
async function measureLevels(levels: Level[]): Promise<Result[]> {
  const cases: Case[] = []
  const mountings: Mounting[] = []
  for (const { root, walk } of levels) {
    const merged = mergeLevel(root)
    mountings.push(await measureMounting(root, merged, walk))
    cases.push(
      dreiControls(walk, withOwnTrees(root)),
      dreiControls(walk, asOneMesh(merged)),
      orbitCamera(walk, root),
    )
  }
  const costs = await measureFrames(cases, FRAMES)
  return levels.map(({ name }, index) => {
    const [ownTrees, oneMesh, ours] = costs.slice(3 * index)
    const growth = index > 0 ? ours.microseconds / costs[2].microseconds : undefined
    return { name, costs: [ours, ownTrees, oneMesh], growth, mounting: mountings[index] }
  })
}

const flag = (missed: boolean) => (missed ? ' MISSED' : '')
const against = (value: number, limit: number, unit: string) =>
  `${value.toFixed(1)}${unit}${flag(value > limit)}`

function report(results: Result[]): void {
  printTable(
    'Time and garbage per frame, beyond an empty frame. A slow case plays only the start of the walk.',
    ['level', 'OrbitCamera', `large/usual (≤ ${TARGET.growth})`, 'drei, BVH per mesh', 'drei, merged BVH'],
    results.map(({ name, costs: [ours, ...peers], growth }) => [
      name,
      formatCost(ours),
      growth === undefined ? '' : against(growth, TARGET.growth, '×'),
      ...peers.map(formatCost),
    ]),
  )
  printTable(
    'Mounting a CameraCollider, with frames running while it indexes.',
    [
      'level',
      `longest block (≤ ${TARGET.block} ms)`,
      'clipped or hidden',
      'held mounted',
      `held after (≤ ${formatBytes(HEAP_NOISE)})`,
    ],
    results.flatMap(({ name, mounting }) => {
      if (!mounting) return []
      const { longestBlock, faultyFrames, frames, bytesMounted, bytesAfter } = mounting
      const block = against(longestBlock, TARGET.block, ' ms')
      return [
        [
          name,
          block,
          `${faultyFrames} of ${frames} frames${flag(faultyFrames > 0)}`,
          formatBytes(bytesMounted),
          formatBytes(bytesAfter) + flag(bytesAfter > HEAP_NOISE),
        ],
      ]
    }),
  )
}

const walls: Suite = async ({ files }) => {
  // First, so that a bad file fails at once.
  const loaded = await Promise.all(files.map(loadLevel))
  const walk = walkThrough(mergeLevel(generatedLevels[0].build(USUAL_PILLARS)), FRAMES)
  const [ours, drei] = await measureFrames([orbitCamera(walk), dreiControls(walk)], FRAMES)
  const results: Result[] = [{ name: 'no level', costs: [ours, drei, drei] }]

  for (const { name, build } of generatedLevels) {
    const sizes = [USUAL_PILLARS, 10 * USUAL_PILLARS].map((pillars) => ({
      name: name(pillars),
      root: build(pillars),
      walk,
    }))
    results.push(...(await measureLevels(sizes)))
  }
  for (const level of loaded) results.push(...(await measureLevels([level])))
  report(results)
}

export default walls
