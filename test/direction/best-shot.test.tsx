import { BestShot, CameraCollider, CameraZone, FixedShotCamera, OrbitCamera } from 'r3f-game-cameras'
import { type ReactNode, StrictMode } from 'react'
import { expect, test } from 'vitest'
import { silenceReportedErrors } from '../support/errors'
import { box } from '../support/level'
import { mount, player } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'

// Each camera is known by its x.
const panning = (x: number) => <FixedShotCamera key={x} position={[x, 2, 6]} />
const holding = (x: number) => <FixedShotCamera key={x} position={[x, 1, 6]} lookAt={[x, 1, 0]} />
const best = (children: ReactNode, minTime?: number) => <BestShot minTime={minTime}>{children}</BestShot>

test('the first frame is the shot with the player at the best size', async () => {
  const canvas = await mount(<StrictMode>{best([30, 2, -15].map(panning))}</StrictMode>)
  expect(canvas.camera.position.x).toBe(2)
})

test('a shot that is blocked by a wall loses to a further one', async () => {
  const canvas = await mount(
    <>
      {best([2, -15].map(panning))}
      <CameraCollider>
        <primitive object={box([1, 2, 3], [2, 4, 0.2])} />
      </CameraCollider>
    </>,
  )
  expect(canvas.camera.position.x).toBe(-15)
})

test.each([30, 144])('each shot stays on for its minimum time, at %i fps', async (fps) => {
  const canvas = await mount(best([0, 20].map(holding), 1.5))
  const cuts = [0]
  let shown = 0
  canvas.advance(12, {
    fps,
    each(time) {
      if (canvas.camera.position.x !== shown) cuts.push(time)
      shown = canvas.camera.position.x
      player().setPose([10 - 10 * Math.cos(5 * time), 0, 0])
    },
  })
  expect(cuts.length).toBeGreaterThan(4)
  for (let i = 1; i < cuts.length; i++) expect(cuts[i] - cuts[i - 1]).toBeGreaterThan(1.5 - 1e-6)
})

test('two equal shots do not flicker, and with no view of the player the last one holds', async () => {
  const canvas = await mount(best([-2, 2].map(holding), 0))
  const shown = canvas.camera.position.x
  expect(Math.abs(shown)).toBe(2)
  const expectNoCut = () => expect(canvas.camera.position.x).toBe(shown)
  canvas.advance(3, { each: (time) => (player().setPose([Math.sin(4 * time), 0, 0]), expectNoCut()) })
  player().setPose([0, 0, 50])
  canvas.advance(1, { each: expectNoCut })
})

test('a teleport does not wait for the minimum time', async () => {
  const canvas = await mount(best([0, 20].map(holding), 10))
  player().teleport([20, 0, 0])
  canvas.step()
  expect(canvas.camera.position.x).toBe(20)
})

test('a shot that unmounts is replaced in the next frame', async () => {
  const canvas = await mount(best([2, 15].map(panning)))
  await canvas.render(best([15].map(panning)))
  canvas.step()
  expect(canvas.camera.position.x).toBe(15)
})

test('inside a zone, it takes over while the player is there', async () => {
  const canvas = await mount(
    <>
      <OrbitCamera />
      <CameraZone position={[20, 0, 0]} radius={5}>
        {best([22, 40].map(panning))}
      </CameraZone>
    </>,
  )
  for (const [x, shown] of [
    [20, 22],
    [0, 0],
    [20, 22],
  ]) {
    player().teleport([x, 0, 0])
    canvas.step()
    expect(canvas.camera.position.x).toBeCloseTo(shown)
  }
})

test('an on-demand canvas draws until the choice is made, and then rests', async () => {
  const canvas = await resting(best([0, 20].map(holding)))
  for (const x of [20, 0]) {
    player().setPose([x, 0, 0])
    expectToRest(canvas)
    expect(canvas.camera.position.x).toBe(x)
  }
})

test('a bad minTime throws', async () => {
  silenceReportedErrors()
  await expect(mount(best(null, -1))).rejects.toThrow(/BestShot: minTime.*-1/)
})
