import {
  FirstPersonCamera,
  FixedShotCamera,
  OrbitCamera,
  useCameraDirector,
  useCameraRig,
} from 'r3f-game-cameras'
import { PointSpring, prop, type RigDefinition } from 'r3f-game-cameras/core'
import { expect, test } from 'vitest'
import { expectNear, facing, yawOf } from '../support/geometry'
import { flush, mount, player, probe } from '../support/mount'

test('the highest priority is live, and among equals the latest to become active', async () => {
  const director = probe(useCameraDirector)
  const scene = (active: string) => (
    <>
      <OrbitCamera name="a" active={active.includes('a')} />
      <OrbitCamera name="b" active={active.includes('b')} />
      <OrbitCamera name="c" active={active.includes('c')} priority={1} />
      <director.Probe />
    </>
  )
  const canvas = await mount(scene('b'))
  for (const [active, live] of [
    ['ab', 'a'],
    ['abc', 'c'],
    ['ac', 'c'],
    ['abc', 'c'],
    ['ab', 'b'],
    ['', undefined],
  ]) {
    await canvas.render(scene(active!))
    canvas.step()
    await flush()
    expect(director.current.live?.name, active).toBe(live)
  }
})

test('an unmounted camera keeps following the player while it is blended out', async () => {
  const canvas = await mount(<OrbitCamera pitch={0} smoothTime={0} />)
  await canvas.render(<FirstPersonCamera blend={1} />)
  canvas.advance(0.5, { each: (time) => player().setPose([40 * time, 0, 0]) })
  expectNear(canvas.camera.position, [20, 1.55, -2.5])
})

test.each([
  [true, -0.5],
  [false, 0],
])('with inheritView %s, the next camera looks along yaw %s', async (inheritView, yaw) => {
  const canvas = await mount(<OrbitCamera />)
  canvas.input.drag(100, 0)
  canvas.step()
  await canvas.render(<FirstPersonCamera inheritView={inheritView} />)
  canvas.advance(1)
  expect(yawOf(canvas.camera)).toBeCloseTo(yaw)
})

const droneRig: RigDefinition<{ height: number; smoothTime: number }> = {
  name: 'Drone',
  props: { height: prop.positive(10), smoothTime: prop.nonNegative(0.5) },
  glide: ['height'],
  create() {
    const spring = new PointSpring()
    return {
      update(shot, options, context) {
        spring.smoothTime = options.smoothTime
        shot.position.copy(spring.follow(context.target.position, context))
        shot.position.y += options.height
      },
    }
  },
}

function Drone(props: { height?: number; blend?: number }) {
  useCameraRig(droneRig, props)
  return null
}

test("a user's own rig gets blends, teleports and gliding props", async () => {
  const canvas = await mount(<FirstPersonCamera eye={[0, 0, 0]} />)
  await canvas.render(<Drone blend={1} />)
  canvas.advance(0.5)
  expectNear(canvas.camera.position, [0, 5, 0])
  canvas.advance(0.5)
  player().teleport([500, 0, 0])
  canvas.step()
  expectNear(canvas.camera.position, [500, 10, 0])
  await canvas.render(<Drone height={20} />)
  canvas.step()
  expect(canvas.camera.position.y).toBeLessThan(11)
  canvas.advance(2)
  expectNear(canvas.camera.position, [500, 20, 0])
})

test.each([
  ['has walked on', [0, 0, 3], 2],
  ['has stood still', [0, 0, 0], 0],
] as const)(
  'after a fixed shot under which the player %s, an orbit has the direction that suits',
  async (_, place, yaw) => {
    const scene = (active: boolean) => (
      <>
        <OrbitCamera />
        <FixedShotCamera active={active} />
      </>
    )
    const canvas = await mount(scene(false))
    await canvas.render(scene(true))
    player().setPose(place, facing(2))
    canvas.step()
    await canvas.render(scene(false))
    canvas.step()
    expect(yawOf(canvas.camera)).toBeCloseTo(yaw)
  },
)
