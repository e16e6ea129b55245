import type { ReactNode } from 'react'
import { FRAME_SECONDS, openCanvas } from './canvas'
import { runUntilQuiet } from './main-thread'
import { bytesAllocatedBy } from './memory'

/** Something to time: what to mount, and what the game does before each frame. Frame 0 starts it afresh. */
export interface Case {
  element: ReactNode
  play(frame: number): void
}

/** Per frame, beyond an empty frame. */
export interface Cost {
  microseconds: number
  bytes: number
}

const WARM_UP_ROUNDS = 4
const ROUNDS = 9
/** A case that is too slow to play every frame in this many milliseconds plays only the first ones. */
const ROUND_BUDGET = 60

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

async function prepare({ element, play }: Case, mostFrames: number) {
  const canvas = await openCanvas(element)
  const step = (frame: number) => {
    play(frame)
    canvas.step(FRAME_SECONDS)
  }
  const costs: Cost[] = []

  function round(): void {
    let frames = 0
    let elapsed = 0
    const bytes = bytesAllocatedBy(() => {
      const start = performance.now()
      while (frames < mostFrames && elapsed < ROUND_BUDGET) {
        // The clock is read ever less often, so that reading it is no part of a fast case's cost.
        const end = Math.min(mostFrames, Math.ceil(1.5 * frames + 1))
        while (frames < end) step(frames++)
        elapsed = performance.now() - start
      }
    })
    costs.push({ microseconds: (1000 * elapsed) / frames, bytes: bytes / frames })
  }

  await runUntilQuiet(step, 50)
  return { canvas, round, costs }
}

/** The median cost of each case. They take turns, so that a busy moment on the machine falls on all alike. */
export async function measureFrames(cases: readonly Case[], frames: number): Promise<Cost[]> {
  const runs = []
  for (const each of [{ element: null, play() {} }, ...cases]) runs.push(await prepare(each, frames))
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) for (const run of runs) run.round()
  for (const { canvas } of runs) await canvas.unmount()

  const [empty, ...totals] = runs.map(({ costs }) => ({
    microseconds: median(costs.slice(WARM_UP_ROUNDS).map((cost) => cost.microseconds)),
    bytes: median(costs.slice(WARM_UP_ROUNDS).map((cost) => cost.bytes)),
  }))
  return totals.map(({ microseconds, bytes }) => ({
    microseconds: microseconds - empty.microseconds,
    bytes: Math.max(bytes - empty.bytes, 0),
  }))
}
