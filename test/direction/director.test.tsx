import {
  CameraDirector,
  type CameraDirectorProps,
  FirstPersonCamera,
  FixedShotCamera,
  OrbitCamera,
  type Switch,
  useCameraDirector,
  useCameraShake,
  useMoveBasis,
} from 'r3f-game-cameras'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { silenceReportedErrors } from '../support/errors'
import { expectNear, expectSameView, forwardOf } from '../support/geometry'
import { flush, mount, probe } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'

/** Cameras `a`, `b` (which names a blend of 2 s) and `c` (a fixed shot), with a log of events. */
async function stage(props: CameraDirectorProps = {}) {
  const director = probe(useCameraDirector)
  const watcher = <director.Probe />
  const log: string[] = []
  const note = (type: string) => (event: Switch) =>
    log.push(`${type} ${event.from?.name}>${event.to.name} ${event.duration}`)
  const scene = (live: string) => (
    <CameraDirector {...props} onCut={note('cut')} onBlendStart={note('start')} onBlendEnd={note('end')}>
      <OrbitCamera name="a" active={live === 'a'} />
      <OrbitCamera name="b" active={live === 'b'} blend={2} />
      <FixedShotCamera name="c" active={live === 'c'} />
      {watcher}
    </CameraDirector>
  )
  const canvas = await mount(scene('a'))
  async function show(live: string, seconds = 3): Promise<void> {
    await canvas.render(scene(live))
    canvas.advance(seconds)
    await flush()
  }
  return { canvas, director, log, show }
}

test('events tell of cuts, starts and ends, and an interrupted blend has no end', async () => {
  const { log, show } = await stage()
  for (const live of 'bac') await show(live)
  await show('b', 0.5)
  await show('a')
  expect(log).toEqual([
    ...['cut undefined>a 0', 'start a>b 2', 'end a>b 2', 'start b>a 0.7', 'end b>a 0.7', 'cut a>c 0'],
    ...['start c>b 2', 'start b>a 0.7', 'end b>a 0.7'],
  ])
})

test('a one-off blend beats a pair’s, which beats the camera’s, which beats the default', async () => {
  const blends = [
    { from: 'c', to: 'b', blend: 0.5 },
    { to: 'c', blend: 1.5 },
  ]
  const { director, log, show } = await stage({ blend: 1, blends })
  for (const live of 'bacb') await show(live)
  director.current.blendNext(0.25)
  for (const live of 'cac') await show(live)
  expect(log.filter((line) => !line.startsWith('end')).slice(1)).toEqual([
    ...['start a>b 2', 'start b>a 1', 'start a>c 1.5', 'start c>b 0.5'],
    ...['start b>c 0.25', 'cut c>a 0', 'start a>c 1.5'],
  ])
})

test.each([
  ['linear', 2.5],
  ['smooth', 1.5625],
  [(t: number) => t * t, 0.625],
] as const)('the easing %s shapes the blend', async (easing, x) => {
  const canvas = await mount(<OrbitCamera target={[0, 0, 0]} />)
  await canvas.render(<OrbitCamera key="next" target={[10, 0, 0]} blend={{ duration: 1, easing }} />)
  canvas.advance(0.25)
  expect(canvas.camera.position.x).toBeCloseTo(x, 6)
})

test('a bad blend throws, wherever it is given', async () => {
  silenceReportedErrors()
  const { canvas, director } = await stage()
  expect(() => director.current.blendNext(-1)).toThrow(/blendNext: blend.*-1/)
  await expect(canvas.render(<CameraDirector blends={[{ blend: NaN }]} />)).rejects.toThrow(
    /CameraDirector: blends/,
  )
})

test('useCameraDirector renders at the start and the end of a blend, and not between', async () => {
  const { canvas, director, show } = await stage()
  await flush()
  const before = director.renders
  await show('a')
  expect(director.renders).toBe(before)
  await show('b', 0.5)
  await show('b', 0.5)
  expect(director.renders).toBe(before + 1)
  expect(director.current.blend).toMatchObject({ from: { name: 'a' }, to: { name: 'b' }, duration: 2 })
  expect(director.current.progress()).toBeCloseTo(0.5)
  canvas.advance(2)
  await flush()
  expect(director.renders).toBe(before + 2)
  expect(director.current.blend).toBeNull()
})

test('the wheel carries the player into first person and out, looking the same way', async () => {
  function Cameras() {
    const [inside, setInside] = useState(false)
    return (
      <>
        <OrbitCamera onZoomThrough={() => setInside(true)} />
        <FirstPersonCamera active={inside} onZoomThrough={() => setInside(false)} />
      </>
    )
  }
  const canvas = await mount(<Cameras />)
  canvas.input.drag(150, 40)
  canvas.step()
  const forward = forwardOf(canvas.camera)
  async function scroll(notches: number): Promise<void> {
    for (let notch = 0; notch < 20; notch++) {
      canvas.input.wheel(notches)
      canvas.advance(0.1, { each: () => expectNear(forwardOf(canvas.camera), forward) })
      await flush()
    }
    canvas.advance(1)
  }
  await scroll(-2)
  expectNear(canvas.camera.position, [0, 1.6, 0])
  await scroll(1)
  expect(canvas.camera.position.length()).toBeGreaterThan(4)
})

test('a shake causes no render, and movement never includes it', async () => {
  const hooks = probe(() => ({ shake: useCameraShake(), basis: useMoveBasis() }))
  const canvas = await mount([<OrbitCamera key="camera" />, <hooks.Probe key="hooks" />])
  const { shake, basis } = hooks.current
  const forward = basis.forward.clone()
  const rest = forwardOf(canvas.camera)
  shake(1)
  canvas.advance(0.1)
  await flush()
  expect(forwardOf(canvas.camera).angleTo(rest)).toBeGreaterThan(0.003)
  expectNear(basis.forward, forward, 1e-12)
  expect(hooks.renders).toBe(1)
})

test('a shake wakes an on-demand canvas, which then rests where it was', async () => {
  const shake = probe(useCameraShake)
  const canvas = await resting([<OrbitCamera key="camera" />, <shake.Probe key="shake" />])
  const rest = canvas.camera.clone()
  shake.current(1)
  vi.advanceTimersByTime(100)
  expect(canvas.camera.position.distanceTo(rest.position)).toBeGreaterThan(0.005)
  expectToRest(canvas)
  expectSameView(canvas.camera, rest, 1e-12)
})

test('handheld noise lasts as long as its caller', async () => {
  const handheld = probe(() => useCameraShake({ handheld: 1 }))
  const camera = <OrbitCamera key="camera" />
  const canvas = await mount([camera])
  const rest = canvas.camera.clone()
  await canvas.render([camera, <handheld.Probe key="handheld" />])
  canvas.advance(3)
  expect(forwardOf(canvas.camera).angleTo(forwardOf(rest))).toBeGreaterThan(0.002)
  await canvas.render([camera])
  canvas.advance(4)
  expectSameView(canvas.camera, rest, 1e-12)
})
