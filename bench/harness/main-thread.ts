import { setImmediate as nextTurn } from 'node:timers/promises'
import { FRAME_SECONDS } from './canvas'

/** Milliseconds between frames that mean something else was at work. */
const BUSY_GAP = 4
/** A first frame may outlast the wait by itself, before any other work has had a turn. */
const FEWEST_FRAMES = 4
/** Milliseconds after which a machine that is never quiet is waited for no longer. */
const PATIENCE = 15_000

/**
 * Runs frames in real time until no work has been done between them for `quietFor` milliseconds.
 * Returns the longest that a frame, or the work between frames, held the main thread, in milliseconds.
 */
export async function runUntilQuiet(step: (frame: number) => void, quietFor: number): Promise<number> {
  const start = performance.now()
  let longest = 0
  let busyAt = start
  let frameDue = start
  for (
    let frame = 0, now = start;
    (frame < FEWEST_FRAMES || now - busyAt < quietFor) && now - start < PATIENCE;
  ) {
    if (now >= frameDue) {
      step(frame++)
      frameDue = now + 1000 * FRAME_SECONDS
    }
    const yieldedAt = performance.now()
    longest = Math.max(longest, yieldedAt - now)
    await nextTurn()
    now = performance.now()
    longest = Math.max(longest, now - yieldedAt)
    if (now - yieldedAt > BUSY_GAP) busyAt = now
  }
  return longest
}
