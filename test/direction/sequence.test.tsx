import {
  BestShot,
  CameraSequence,
  type CameraSequenceProps,
  FixedShotCamera,
  OrbitCamera,
  RailCamera,
  type SequenceHandle,
} from 'r3f-game-cameras'
import { createRef, Fragment, type ReactNode, StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { silenceReportedErrors } from '../support/errors'
import { flush, mount } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'

// Each camera is known by its x. The game's is at 0.
const shotAt = (x: number) => <FixedShotCamera key={x} position={[x, 2, 9]} lookAt={[x, 0, 0]} />
const rail = (
  <RailCamera
    key="rail"
    path={[
      [40, 2, 9],
      [50, 2, 9],
    ]}
    speed={10}
  />
)

const scene = (props: CameraSequenceProps, steps: ReactNode = [10, 20, 30].map(shotAt)) => (
  <>
    <CameraSequence {...props}>{steps}</CameraSequence>
    <OrbitCamera priority={100} />
  </>
)

async function cutscene(props: CameraSequenceProps = {}, steps?: ReactNode) {
  const ref = createRef<SequenceHandle>()
  const canvas = await mount(scene({ active: false, hold: 1, blend: 0, ref, ...props }, steps))
  const xAfter = (seconds: number, fps = 60): number => {
    canvas.advance(seconds, { fps })
    return Math.round(canvas.camera.position.x * 100) / 100 + 0
  }
  return { canvas, sequence: ref.current!, xAfter }
}

test('plays its children in order, over any priority, and hands control back', async () => {
  const [onStep, onEnd] = [vi.fn(), vi.fn()]
  const { sequence, xAfter } = await cutscene({ hold: [1, undefined, 1], onStep, onEnd })
  expect(xAfter(1)).toBe(0)
  const played = sequence.play()
  expect([0.5, 1, 1, 1, 1].map((seconds) => xAfter(seconds))).toEqual([10, 20, 20, 30, 0])
  expect(await played).toBe('finished')
  expect(onStep.mock.calls).toEqual([[0], [1], [2]])
  expect(onEnd.mock.calls).toEqual([['finished']])
  expect(sequence).toMatchObject({ playing: false, index: -1 })
})

test.each([8, 60, 240])('a hold begins when its blend is over, at %i fps', async (fps) => {
  const { sequence, xAfter } = await cutscene({ blend: 1 })
  void sequence.play()
  expect([2, 0.5, 1.5, 2, 0.5, 0.5].map((seconds) => xAfter(seconds, fps))).toEqual([10, 15, 20, 30, 15, 0])
})

test('a pause freezes it mid-blend, and it goes on from there', async () => {
  const { sequence, xAfter } = await cutscene({ blend: 1 })
  void sequence.play()
  expect(xAfter(2.5)).toBe(15)
  sequence.pause()
  expect(xAfter(10)).toBe(15)
  sequence.resume()
  expect(xAfter(1.5)).toBe(20)
})

test('next goes on a step, and skip ends it even while paused', async () => {
  const { sequence, xAfter } = await cutscene()
  const played = sequence.play()
  xAfter(0.1)
  sequence.next()
  expect(xAfter(0.9)).toBe(20)
  sequence.pause()
  sequence.skip()
  expect(await played).toBe('skipped')
  expect(xAfter(0.1)).toBe(0)
})

test('loops until it is skipped', async () => {
  const { sequence, xAfter } = await cutscene({ loop: true })
  const played = sequence.play()
  expect([0.5, 3, 1, 29].map((seconds) => xAfter(seconds))).toEqual([10, 10, 20, 10])
  sequence.skip()
  expect(await played).toBe('skipped')
})

test('a second play, or an unmount, resolves the first as stopped', async () => {
  const onEnd = vi.fn()
  const { canvas, sequence, xAfter } = await cutscene({ onEnd })
  const first = sequence.play()
  xAfter(1.5)
  const second = sequence.play()
  expect(xAfter(0.1)).toBe(10)
  await canvas.render(<OrbitCamera />)
  expect(await Promise.all([first, second])).toEqual(['stopped', 'stopped'])
  expect(xAfter(1)).toBe(0)
  expect(onEnd).not.toHaveBeenCalled()
})

test('waits for a rail’s whole ride', async () => {
  const { sequence, xAfter } = await cutscene({ hold: undefined }, [rail, shotAt(10)])
  void sequence.play()
  expect(xAfter(0.95)).toBeCloseTo(49.5, 0)
  expect(xAfter(0.15)).toBe(10)
})

test('a lone rail is ridden again on each loop, and on each play', async () => {
  const { sequence, xAfter } = await cutscene({ hold: undefined, loop: true }, rail)
  void sequence.play()
  expect(xAfter(1.5)).toBeCloseTo(45, -0.3)
  void sequence.play()
  expect(xAfter(0.1)).toBeCloseTo(41, 0)
})

test('a step may be a BestShot', async () => {
  const { sequence, xAfter } = await cutscene({}, [shotAt(10), <BestShot key="best">{shotAt(2)}</BestShot>])
  void sequence.play()
  const seen = new Set(Array.from({ length: 110 }, () => xAfter(1 / 60)))
  expect([...seen]).toEqual([10, 2])
})

test('with no children it finishes at once, even if it loops', async () => {
  const { sequence } = await cutscene({ loop: true }, null)
  expect(await sequence.play()).toBe('finished')
})

test.each([
  ['a plain tree', Fragment],
  ['StrictMode', StrictMode],
])('plays once on mount in %s, and a render does not start it again', async (_, Mode) => {
  const [onStep, onEnd] = [vi.fn(), vi.fn()]
  const tree = () => <Mode>{scene({ hold: [1, 1, 1], onStep, onEnd })}</Mode>
  const canvas = await mount(tree())
  expect(canvas.camera.position.x).toBe(10)
  canvas.advance(1.5)
  await canvas.render(tree())
  canvas.advance(2)
  await flush()
  expect(onStep.mock.calls).toEqual([[0], [1], [2]])
  expect(onEnd.mock.calls).toEqual([['finished']])
})

test('keeps an on-demand canvas drawing through its holds, but not while paused', async () => {
  const ref = createRef<SequenceHandle>()
  const canvas = await resting(scene({ active: false, hold: 1, ref }))
  const played = ref.current!.play()
  vi.advanceTimersByTime(1500)
  ref.current!.pause()
  expectToRest(canvas)
  expect(canvas.camera.position.x).toBe(20)
  ref.current!.resume()
  expectToRest(canvas)
  expect(await played).toBe('finished')
  expect(canvas.camera.position.x).toBeCloseTo(0)
})

test('a bad hold throws', async () => {
  silenceReportedErrors()
  await expect(mount(scene({ hold: [1, -1] }))).rejects.toThrow(/CameraSequence: hold.*-1/)
})
