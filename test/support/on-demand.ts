import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import type { ReactNode } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import { mount } from './mount'

export function expectToRest(canvas: HeadlessCanvas): void {
  vi.advanceTimersByTime(6000)
  const { draws } = canvas
  vi.advanceTimersByTime(10_000)
  expect(canvas.draws).toBe(draws)
}

/** An on-demand canvas that has stopped drawing, under R3F's own loop and a fake clock. */
export async function resting(children: ReactNode): Promise<HeadlessCanvas> {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'performance'] })
  onTestFinished(() => {
    // R3F never starts its loop again if a frame that it asked for is dropped.
    vi.advanceTimersByTime(100)
    vi.useRealTimers()
  })
  const canvas = await mount(children)
  canvas.state.setFrameloop('demand')
  await canvas.render(children)
  canvas.state.invalidate()
  expectToRest(canvas)
  return canvas
}
