import {
  createCameraSettings,
  createPlayerStore,
  fromStore,
  OrbitCamera,
  PlayerProvider,
  PlayerTracker,
  type TargetProp,
  usePlayerStore,
} from 'r3f-game-cameras'
import { Object3D, Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { create } from 'zustand'
import { degrees, expectNear, facing } from '../support/geometry'
import { mount, player } from '../support/mount'

const watching = (target?: TargetProp) => (
  <OrbitCamera target={target} pivot={[0, 0, 0]} yaw={0} pitch={0} smoothTime={0} />
)

const object = new Object3D().translateX(4).rotateY(degrees(90))

test.each<[string, TargetProp, number]>([
  ['a tuple', [4, 0, 0], 4],
  ['a Vector3', new Vector3(4, 0, 0), 4],
  ['an object', object, 4],
  ['a ref', { current: object }, 4],
  ["an offset in the object's frame", { object, offset: [0, 0, 2] }, 6],
  ['a store that holds a pose', create(() => ({ position: new Vector3(4, 0, 0) })), 4],
])('follows %s', async (_, target, x) => {
  expectNear((await mount(watching(target))).camera.position, [x, 0, -5])
})

test("follows a game's own store through an inline selector, with no hitch when it renders", async () => {
  const useGame = create(() => ({ hero: [0, 0, 0] as [number, number, number] }))
  const scene = () => watching(fromStore(useGame, (game) => game.hero))
  const canvas = await mount(scene())
  for (let x = 1; x <= 5; x++) {
    useGame.setState({ hero: [x, 0, 0] })
    await canvas.render(scene())
    canvas.step()
    expectNear(canvas.camera.position, [x, 0, -5])
  }
})

test("a teleport in a game's own store snaps, even if an inline selector renders with it", async () => {
  const useGame = create(() => ({ hero: { position: new Vector3(), teleports: 0 } }))
  const scene = () => <OrbitCamera pitch={0} target={fromStore(useGame, (game) => game.hero)} />
  const canvas = await mount(scene())
  useGame.setState({ hero: { position: new Vector3(1000, 0, 0), teleports: 1 } })
  await canvas.render(scene())
  canvas.step()
  expectNear(canvas.camera.position, [1000, 1.5, -5])
})

test('a tracker publishes its world pose to the store of its provider', async () => {
  const second = createPlayerStore()
  const canvas = await mount(
    <PlayerProvider player={second}>
      {watching()}
      <group position-x={10} rotation-y={degrees(90)} scale={2}>
        <PlayerTracker position-z={1} />
      </group>
    </PlayerProvider>,
  )
  expectNear(canvas.camera.position, [12, 0, -5])
  expect(second.getState().quaternion.angleTo(facing(degrees(90)))).toBeCloseTo(0)
  expectNear(player().position, [0, 0, 0])
})

test("setPose tells no subscriber, and a caller's vector is never written to", async () => {
  const canvas = await mount(watching())
  const listener = vi.fn()
  const stop = usePlayerStore.subscribe(listener)
  player().setPose([1, 0, 0], facing(1))
  stop()
  expect(listener).not.toHaveBeenCalled()

  const mine = Object.freeze(new Vector3(3, 0, 0))
  usePlayerStore.setState({ position: mine, velocity: mine })
  canvas.step()
  expectNear(canvas.camera.position, [3, 0, -5])
  player().teleport([8, 0, 0])
  canvas.step()
  expectNear(canvas.camera.position, [8, 0, -5])
})

test('velocity is derived unless it is supplied', async () => {
  const canvas = await mount(watching())
  const walk = (from: number) =>
    canvas.advance(1, { each: (time) => player().setPose([from + 3 * time, 0, 0]) })
  walk(0)
  expectNear(player().velocity, [3, 0, 0])
  player().setVelocity([0, 9, 0])
  walk(3)
  expectNear(player().velocity, [0, 9, 0])
  player().setVelocity(null)
  walk(6)
  expectNear(player().velocity, [3, 0, 0])
})

test("an idle camera's settings do not reach the live one", async () => {
  const canvas = await mount(
    <>
      <OrbitCamera />
      <PlayerProvider settings={createCameraSettings({ fovOffset: 20 })}>
        <OrbitCamera active={false} />
      </PlayerProvider>
    </>,
  )
  canvas.step()
  expect(canvas.camera).toHaveProperty('fov', 60)
})
