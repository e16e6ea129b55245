import {
  CameraCollider,
  CameraZone,
  FixedShotCamera,
  FlyCamera,
  OrbitCamera,
  Ortho2DCamera,
  RailCamera,
} from 'r3f-game-cameras'
import { CameraDebug } from 'r3f-game-cameras/debug'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import { type BufferAttribute, type LineSegments, Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectSameView, type Triple } from '../support/geometry'
import { wallAt } from '../support/level'
import { flush, mount, player } from '../support/mount'

const part = (name: string) => document.querySelector<HTMLElement>(`[data-camera-debug=${name}]`)!

/** Runs a frame, and returns a test of whether a line that it drew ends at a point. */
function linesOf(canvas: HeadlessCanvas) {
  const render = vi.spyOn(canvas.state.gl, 'render')
  canvas.step()
  const lines = render.mock.calls.map(([object]) => object).find(({ type }) => type === 'LineSegments')
  const ends = (lines as LineSegments).geometry.attributes.position as BufferAttribute
  const points = Array.from({ length: ends.count }, (_, i) => new Vector3().fromBufferAttribute(ends, i))
  return (at: Triple, within = 1e-3) => points.some((point) => point.distanceTo(new Vector3(...at)) < within)
}

test('names the live camera as text, and follows a blend', async () => {
  const name = '<img src=x>'
  const scene = (active: boolean) => (
    <>
      <OrbitCamera name={name} />
      <FlyCamera active={active} blend={1} />
      <CameraDebug />
    </>
  )
  const canvas = await mount(scene(false))
  expect(part('status').textContent).toBe(name)
  expect(document.querySelector('img')).toBeNull()
  await canvas.render(scene(true))
  canvas.advance(0.5)
  expect(part('status').textContent).toBe(`${name} → FlyCamera  50%`)
})

test('lays the dead and soft zones over the picture', async () => {
  await mount(
    <>
      <Ortho2DCamera
        screenPosition={[0.5, 0]}
        deadZone={{ left: 0.5, right: 0, top: 0.5, bottom: 0 }}
        softZone={0.5}
      />
      <CameraDebug />
    </>,
  )
  const edges = ({ style }: HTMLElement) => [style.left, style.top, style.width, style.height]
  expect(edges(part('dead-zone'))).toEqual(['50%', '25%', '25%', '25%'])
  expect(edges(part('soft-zone'))).toEqual(['50%', '25%', '50%', '50%'])
})

test('draws zones, idle frusta, rails, bounds and sweeps', async () => {
  const canvas = await mount(
    <>
      <CameraZone position={[20, 0, 0]} size={[2, 4, 6]}>
        <FixedShotCamera position={[30, 5, 5]} />
      </CameraZone>
      <RailCamera
        active={false}
        path={[
          [0, 9, 0],
          [7, 9, 7],
        ]}
      />
      <Ortho2DCamera active={false} bounds={{ min: [-40, -30], max: [40, 30] }} />
      <OrbitCamera pitch={0} />
      <CameraCollider>
        <primitive object={wallAt(-2)} />
      </CameraCollider>
      <CameraDebug />
    </>,
  )
  canvas.step()
  const reaches = linesOf(canvas)
  for (const point of [
    [21, 2, 3],
    [7, 9, 7],
    [40, -30, 0],
    [0, 1.5, 0],
  ] as const)
    expect(reaches(point), `${point}`).toBe(true)
  expect(reaches([30, 5, 5], 0.2)).toBe(true)
  expect(reaches([0, 1.5, -2], 0.01)).toBe(true)
})

test('changes nothing in the game, and leaves nothing behind', async () => {
  const play = async (debug: boolean) => {
    const scene = (second: boolean) => (
      <>
        <OrbitCamera />
        <FlyCamera active={second} inheritView={false} />
        {debug && <CameraDebug />}
      </>
    )
    const canvas = await mount(scene(false))
    canvas.advance(1, { each: (time) => player().setPose([5 * time, 0, 0]) })
    await canvas.render(scene(true))
    canvas.advance(1)
    const view = canvas.camera.clone()
    expect(canvas.state.scene.children).toEqual([])
    await canvas.unmount()
    return view
  }
  expectSameView(await play(true), await play(false), 1e-12)
  expect(part('root')).toBeNull()
})

test('flies, without the game hearing the keys, to a view whose JSX gives that view again', async () => {
  const canvas = await mount(
    <>
      <OrbitCamera />
      <CameraDebug />
    </>,
  )
  const gameKeys = vi.fn()
  addEventListener('keydown', gameKeys)
  onTestFinished(() => removeEventListener('keydown', gameKeys))
  part('fly').click()
  await flush()
  await flush()
  canvas.advance(1)
  canvas.input.drag(130, 40)
  canvas.input.keyDown('KeyD')
  canvas.advance(1)
  part('copy').click()
  const flown = canvas.camera.clone()
  expect(Math.abs(flown.position.x)).toBeGreaterThan(3)
  expect(gameKeys).not.toHaveBeenCalled()

  const jsx = await navigator.clipboard.readText()
  const props = [...jsx.matchAll(/(\w+)=\{(.+?)\}/g)].map(([, key, value]) => [key, JSON.parse(value)])
  expect(part('jsx').textContent).toBe(jsx)
  await canvas.render(<FixedShotCamera {...Object.fromEntries(props)} />)
  canvas.step()
  expectSameView(canvas.camera, flown, 0.01)
  expect(canvas.camera.projectionMatrix).toEqual(flown.projectionMatrix)
})

test('flying from a fixed shot starts with its view and its lens', async () => {
  const canvas = await mount(
    <>
      <FixedShotCamera position={[6, 6, 5]} fov={40} />
      <CameraDebug />
    </>,
  )
  canvas.step()
  const view = canvas.camera.clone()
  part('fly').click()
  await flush()
  canvas.advance(1)
  expect(part('status').textContent).toMatch(/^Flying/)
  expectSameView(canvas.camera, view)
  expect(canvas.camera).toMatchObject({ fov: 40 })
})
