import {
  createCameraSettings,
  FlyCamera,
  PlayerProvider,
  useCameraInput,
  useCameraSettings,
} from 'r3f-game-cameras'
import { expect, test } from 'vitest'
import { expectNear, pitchOf, yawOf } from '../support/geometry'
import { mount, probe } from '../support/mount'

async function fedFlyer() {
  const feed = probe(useCameraInput)
  const canvas = await mount(
    <>
      <FlyCamera input={false} position={[0, 0, 0]} speed={1} smoothTime={0} />
      <feed.Probe />
    </>,
  )
  return { canvas, feed: feed.current }
}

test('a fed look counts once and exactly, whatever the settings', async () => {
  const { canvas, feed } = await fedFlyer()
  useCameraSettings.setState({ sensitivity: 3, invertY: true })
  feed({ look: [0.2, 0.1] })
  canvas.advance(1)
  expect([yawOf(canvas.camera), pitchOf(canvas.camera)]).toEqual([expect.closeTo(-0.2), expect.closeTo(0.1)])
})

test('fed movement lasts until it is changed', async () => {
  const { canvas, feed } = await fedFlyer()
  for (const input of [{ move: [0, 0, 0.5] }, { sprint: true }, { move: [0, 0, 0] }] as const) {
    feed(input)
    canvas.advance(1)
  }
  expectNear(canvas.camera.position, [0, 0, 0.5 + 1.5])
})

test('fed numbers that are not finite are dropped', async () => {
  const { canvas, feed } = await fedFlyer()
  feed({ look: [NaN, 0.1], move: [0, Infinity, 0], zoom: NaN, lookStick: [NaN, NaN] })
  canvas.advance(0.1)
  expectNear(canvas.camera.position, [0, 0, 0])
  expect(pitchOf(canvas.camera)).toBeCloseTo(0.1)
})

test.each([
  [{}, -0.2, 0.1],
  [{ sensitivity: 2 }, -0.4, 0.2],
  [{ invertX: true }, 0.2, 0.1],
  [{ invertY: true }, -0.2, -0.1],
])('with settings %j, a drag turns to yaw %s and pitch %s', async (settings, yaw, pitch) => {
  const canvas = await mount(<FlyCamera />)
  useCameraSettings.setState(settings)
  canvas.input.drag(40, -20)
  canvas.step()
  expect([yawOf(canvas.camera), pitchOf(canvas.camera)]).toEqual([expect.closeTo(yaw), expect.closeTo(pitch)])
})

test("a provider's settings replace the default ones", async () => {
  const canvas = await mount(
    <PlayerProvider settings={createCameraSettings({ sensitivity: 0.5 })}>
      <FlyCamera />
    </PlayerProvider>,
  )
  useCameraSettings.setState({ invertX: true })
  canvas.input.drag(40, 0)
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(-0.1)
})
