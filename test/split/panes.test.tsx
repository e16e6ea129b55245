import {
  CameraCollider,
  CameraDirector,
  FirstPersonCamera,
  FixedShotCamera,
  FlyCamera,
  OrbitCamera,
  Ortho2DCamera,
  PlayerTracker,
  SplitPane,
  SplitScreen,
  useCrosshair,
} from 'r3f-game-cameras'
import { mountCanvas } from 'r3f-game-cameras/testing'
import { createRef, StrictMode } from 'react'
import { type Material, type Mesh, type PerspectiveCamera, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { silenceReportedErrors } from '../support/errors'
import { expectNear, expectSameView, yawOf } from '../support/geometry'
import { box, wallAt } from '../support/level'
import { flush, mount, probe } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { drawn, players, split } from './support'

const orbit = () => <OrbitCamera />

test.each([
  [1, 'auto', [[0, 0, 800, 600]]],
  [
    2,
    'auto',
    [
      [0, 0, 398, 600],
      [402, 0, 398, 600],
    ],
  ],
  [
    2,
    'rows',
    [
      [0, 302, 800, 298],
      [0, 0, 800, 298],
    ],
  ],
  [
    3,
    'auto',
    [
      [0, 0, 398, 600],
      [402, 302, 398, 298],
      [402, 0, 398, 298],
    ],
  ],
  [
    4,
    'rows',
    [
      [0, 302, 398, 298],
      [402, 302, 398, 298],
      [0, 0, 398, 298],
      [402, 0, 398, 298],
    ],
  ],
] as const)(
  '%i panes, %s: each is drawn in its area, with its aspect and its player',
  async (count, layout, areas) => {
    const stores = players(count)
    const canvas = await mount(<StrictMode>{split(stores, orbit, { layout })}</StrictMode>)
    stores.forEach((store, i) => store.getState().teleport([30 * i, 0, 0]))
    const renders = drawn(canvas)
    expect(renders.map(({ viewport }) => viewport)).toEqual(areas)
    renders.forEach(({ camera, viewport }, i) => {
      expect((camera as PerspectiveCamera).aspect).toBeCloseTo(viewport[2] / viewport[3])
      expectNear(new Vector3(30 * i, 1.5, 0).project(camera).setZ(0), [0, 0, 0])
    })
  },
)

test('cuts a portrait canvas into rows, and follows players who join and leave', async () => {
  const stores = players(3)
  const canvas = await mount(split(stores.slice(0, 2), orbit, { divider: false }), {
    width: 400,
    height: 900,
  })
  expect(drawn(canvas).map(({ viewport }) => viewport)).toEqual([
    [0, 450, 400, 450],
    [0, 0, 400, 450],
  ])
  await canvas.render(split(stores, orbit))
  expect(drawn(canvas)).toHaveLength(3)
  await canvas.render(<OrbitCamera />)
  expect(drawn(canvas).map(({ camera }) => camera.position)).toEqual([canvas.camera.position])
})

test('gives a pane with no player a store of its own', async () => {
  const pane = (x: number) => (
    <SplitPane>
      <PlayerTracker position-x={x} />
      <Ortho2DCamera />
    </SplitPane>
  )
  const canvas = await mount(
    <SplitScreen>
      {pane(3)}
      {pane(-7)}
    </SplitScreen>,
  )
  expect(drawn(canvas).map(({ camera }) => [camera.type, camera.position.x])).toEqual([
    ['OrthographicCamera', 3],
    ['OrthographicCamera', -7],
  ])
})

test('gives the mouse and keys to the first pane, and a pad to each other', async () => {
  const canvas = await mount(split(players(3), () => <FlyCamera />))
  const moved = (play: () => void) => {
    const before = drawn(canvas)
    play()
    canvas.advance(0.2)
    canvas.input.keyUp('KeyW')
    for (const index of [0, 1]) canvas.input.gamepad({ index })
    canvas.advance(3)
    return drawn(canvas).map(({ camera }, i) => !camera.matrixWorld.equals(before[i].camera.matrixWorld))
  }
  expect(moved(() => canvas.input.drag(50, 0))).toEqual([true, false, false])
  expect(moved(() => canvas.input.keyDown('KeyW'))).toEqual([true, false, false])
  expect(moved(() => canvas.input.gamepad({ index: 0, right: [1, 0] }))).toEqual([false, true, false])
  expect(moved(() => canvas.input.gamepad({ index: 1, buttons: [5] }))).toEqual([false, false, true])
})

test('shares one keyboard between panes with keys of their own', async () => {
  const pane = (key: string) => (
    <SplitPane devices={['keyboard']}>
      <OrbitCamera input={{ keys: { lookLeft: [key] } }} />
    </SplitPane>
  )
  const canvas = await mount(
    <SplitScreen>
      {pane('KeyQ')}
      {pane('KeyU')}
    </SplitScreen>,
  )
  canvas.input.keyDown('KeyU')
  canvas.input.drag(80, 0)
  canvas.advance(0.25)
  const [first, second] = drawn(canvas).map(({ camera }) => yawOf(camera))
  expect(first).toBeCloseTo(0)
  expect(second).toBeCloseTo(0.8)
})

test('picks through the pane under the pointer, or the middle of the locked one', async () => {
  const stores = players(2)
  const onClick = vi.fn()
  const canvas = await mount(
    <>
      {[0, 1].map((i) => (
        <primitive key={i} object={box([50 * i, 1.6, 5], [1, 1, 1])} onClick={() => onClick(i)} />
      ))}
      {split(stores, (i) => (
        <FirstPersonCamera input={i === 0} />
      ))}
    </>,
  )
  stores[1].getState().teleport([50, 0, 0])
  canvas.step()
  canvas.input.click({ at: [600, 300] })
  expect(document.pointerLockElement).toBeTruthy()
  canvas.input.click({ at: [790, 10] })
  expect(onClick.mock.calls.at(-1)).toEqual([0])

  await canvas.render(
    <>
      <primitive object={box([50, 1.6, 5], [1, 1, 1])} onClick={() => onClick('right')} />
      {split(stores, () => (
        <FirstPersonCamera input={false} />
      ))}
    </>,
  )
  document.exitPointerLock()
  canvas.step()
  onClick.mockClear()
  for (const x of [200, 400, 600]) canvas.input.click({ at: [x, 300] })
  expect(onClick.mock.calls).toEqual([['right']])
})

test("stops every pane at the scene's colliders, and fades only in the pane that needs it", async () => {
  const stores = players(2)
  const bush = box([0, 1.8, -1], [1, 1, 0.1])
  const canvas = await mount(
    <>
      {split(stores, orbit)}
      <CameraCollider>
        <primitive object={wallAt(-2)} />
      </CameraCollider>
      <CameraCollider fade>
        <primitive object={bush} />
      </CameraCollider>
    </>,
  )
  stores[1].getState().teleport([10, 0, 0])
  canvas.advance(1)
  const opacities: number[] = []
  const renders = drawn(canvas, () => opacities.push((bush.material as Material).opacity))
  for (const { camera } of renders) expect(camera.position.z).toBeGreaterThan(-2)
  expect(opacities).toEqual([expect.closeTo(0.2), 1])
})

test('hides a first-person body from its own pane alone', async () => {
  const body = createRef<Mesh>()
  const own = (
    <>
      <PlayerTracker>
        <mesh ref={body} />
      </PlayerTracker>
      <FirstPersonCamera />
    </>
  )
  const canvas = await mount(split(players(2), (i) => (i ? <OrbitCamera /> : own)))
  const masks: number[] = []
  drawn(canvas, () => masks.push(body.current!.layers.mask))
  expect([...masks, body.current!.layers.mask]).toEqual([0, 1, 1])
})

test('is paused by a director outside it, and gives way to a camera outside it', async () => {
  const stores = players(2)
  const scene = (paused: boolean, cutscene = false) => (
    <CameraDirector paused={paused}>
      {split(stores, orbit, { dynamic: true })}
      <FixedShotCamera active={cutscene} position={[1, 2, 3]} />
    </CameraDirector>
  )
  const canvas = await mount(scene(false))
  const [before] = drawn(canvas)
  await canvas.render(scene(true))
  stores[0].getState().setPose([2, 0, 0])
  canvas.advance(0.5)
  expectSameView(drawn(canvas)[0].camera, before.camera)
  await canvas.render(scene(false, true))
  expect(drawn(canvas).map(({ camera }) => camera.position.toArray())).toEqual([[1, 2, 3]])
})

test('wakes an on-demand canvas for any player, and lets it rest', async () => {
  const stores = players(2)
  const canvas = await resting(split(stores, orbit, { dynamic: true }))
  const { draws } = canvas
  stores[1].getState().setPose([20, 0, 5])
  expectToRest(canvas)
  expect(canvas.draws).toBeGreaterThan(draws + 10)
})

test.each([
  ['SplitScreen: the number of panes is 5, but must be at most 4.', split(players(5), orbit)],
  ['SplitScreen: divider.width is -1', <SplitScreen divider={{ width: -1 }} />],
  [
    'SplitPane: devices[0] is -1',
    <SplitScreen>
      <SplitPane devices={[-1]} />
    </SplitScreen>,
  ],
  ['must be a SplitScreen', <SplitPane />],
])('%s', async (message, element) => {
  silenceReportedErrors()
  await expect(mountCanvas(element)).rejects.toThrow(message)
})

test('keeps the order of panes that share a wrapper when one renders again', async () => {
  const stores = players(2)
  const second = (
    <SplitPane player={stores[1]}>
      <OrbitCamera />
    </SplitPane>
  )
  function First() {
    stores[0]((state) => state.grounded)
    return (
      <SplitPane player={stores[0]}>
        <OrbitCamera />
      </SplitPane>
    )
  }
  stores[1].getState().teleport([30, 0, 0])
  const canvas = await mount(
    <SplitScreen>
      <group>
        <First />
        {second}
      </group>
    </SplitScreen>,
  )
  stores[0].getState().setGrounded(true)
  await flush()
  expect(drawn(canvas).map(({ camera }) => Math.round(camera.position.x) + 0)).toEqual([0, 30])
})

test("stays paused beside a director of its own, and leaves the pointer lock to the mouse's player", async () => {
  const stores = players(2)
  const inside = () => (
    <CameraDirector blend={1}>
      <FirstPersonCamera />
    </CameraDirector>
  )
  const scene = (count: number, paused: boolean) => (
    <CameraDirector paused={paused}>{split(stores.slice(0, count), inside)}</CameraDirector>
  )
  const canvas = await mount(scene(2, false))
  canvas.input.click()
  await canvas.render(scene(1, false))
  expect(document.pointerLockElement).toBeTruthy()
  for (let i = 0; i < 2; i++) await canvas.render(scene(1, true))
  stores[0].getState().setPose([5, 0, 0])
  expect(drawn(canvas)[0].camera.position.x).toBe(0)
})

test('in a shared view, fades what hides either player, aims mid-screen, and holds when one pane pauses', async () => {
  const stores = players(2)
  const bush = box([2, 1.8, -1], [0.5, 1, 0.1])
  const crosshair = probe(useCrosshair)
  const scene = (paused: boolean) => (
    <>
      <CameraCollider fade>
        <primitive object={bush} />
      </CameraCollider>
      {split(
        stores,
        (i) => (
          <>
            <OrbitCamera />
            {i ? <CameraDirector paused={paused} /> : <crosshair.Probe />}
          </>
        ),
        { dynamic: true },
      )}
    </>
  )
  stores[1].getState().teleport([2, 0, 0])
  const canvas = await mount(scene(false))
  canvas.advance(1)
  const [shared, ...rest] = drawn(canvas, () => expect((bush.material as Material).opacity).toBeCloseTo(0.2))
  expect(rest).toEqual([])
  expectNear(crosshair.current().point.clone().project(shared.camera).setZ(0), [0, 0, 0])
  await canvas.render(scene(true))
  canvas.advance(0.2)
  expectSameView(drawn(canvas)[0].camera, shared.camera)
})
