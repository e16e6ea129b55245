import { OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import { Fog, FogExp2, MathUtils, Mesh, OrthographicCamera, SphereGeometry, Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { mount } from '../support/mount'

const FPS = 240

const scene = (flat: boolean) => (
  <>
    <OrbitCamera target={[0, 0, 0]} yaw={2.4} distance={6} blend={1} />
    <Ortho2DCamera target={[0, 0, 0]} viewHeight={12} active={flat} blend={1} />
  </>
)

/** Folds the view flat and opens it again. Returns what `measure` finds during each frame's render. */
async function thereAndBack<Value>(
  measure: (canvas: HeadlessCanvas) => Value,
  fog: Fog | FogExp2 | null = null,
): Promise<Value[]> {
  const canvas = await mount(scene(false))
  const values: Value[] = []
  const { gl } = canvas.state
  const { render } = gl
  canvas.state.scene.fog = fog
  gl.render = (world, camera) => {
    render(world, camera)
    expect(camera).toBe(canvas.camera)
    values.push(measure(canvas))
  }
  canvas.step()
  for (const flat of [true, false]) {
    await canvas.render(scene(flat))
    canvas.advance(1.05, { fps: FPS })
    expect(canvas.camera instanceof OrthographicCamera).toBe(flat)
  }
  return values
}

const greatestChange = (values: number[]): number =>
  Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])))

const fogs: [string, () => Fog | FogExp2 | null][] = [
  ['no fog', () => null],
  ['linear fog', () => new Fog('white', 2, 120)],
  ['exponential fog', () => new FogExp2('white', 0.02)],
]

test.each(fogs)('the subject goes steadily from one size to the other, in %s', async (_, fog) => {
  const sizes = await thereAndBack(({ camera }) => {
    return new Vector3(0, 1, 0).applyQuaternion(camera.quaternion).project(camera).y
  }, fog())
  const [deep, flat] = [1 / (6 * Math.tan(Math.PI / 6)), 1 / 6]
  expect(sizes[0]).toBeCloseTo(deep, 6)
  expect(sizes[FPS + 5]).toBeCloseTo(flat, 6)
  expect(Math.max(...sizes)).toBeLessThan(deep * 1.02)
  expect(Math.min(...sizes)).toBeGreaterThan(flat * 0.98)
  expect(greatestChange(sizes)).toBeLessThan(0.002)
})

test.each(fogs)('things nearer and further stay in view, and do not jump, in %s', async (_, fog) => {
  const frames = await thereAndBack(
    ({ camera }) => [-2, 2].map((z) => new Vector3(1.5, 1, z).project(camera)),
    fog(),
  )
  for (const which of [0, 1]) {
    for (const axis of ['x', 'y'] as const)
      expect(greatestChange(frames.map((frame) => frame[which][axis]))).toBeLessThan(0.01)
    for (const frame of frames) expect(Math.abs(frame[which].z)).toBeLessThan(1)
  }
})

test.each(fogs)('R3F’s raycaster hits what is under the cursor throughout, in %s', async (_, fog) => {
  const ball = new Mesh(new SphereGeometry(0.1, 8, 6))
  ball.position.set(1.5, 1, -2)
  ball.updateMatrixWorld()
  const hits = await thereAndBack(({ camera, state }) => {
    const { x, y } = ball.position.clone().project(camera)
    expect(state.raycaster.camera ?? camera).toBe(camera)
    return [0, 0.1].map((miss) => {
      state.raycaster.setFromCamera(new Vector2(x + miss, y), camera)
      return state.raycaster.intersectObject(ball).length > 0
    })
  }, fog())
  expect(new Set(hits.map(String))).toEqual(new Set(['true,false']))
})

test.each(fogs.slice(1))('%s does not flash, and is left as it was', async (_, make) => {
  const fog = make()!
  for (const z of [0, -15]) {
    const haze = await thereAndBack(({ camera }) => {
      const depth = -new Vector3(0, 0, z).applyMatrix4(camera.matrixWorldInverse).z
      return fog instanceof Fog
        ? MathUtils.smoothstep(depth, fog.near, fog.far)
        : 1 - Math.exp(-((fog.density * depth) ** 2))
    }, fog)
    expect(greatestChange(haze)).toBeLessThan(0.02)
    expect(Math.max(...haze)).toBeLessThan(Math.max(haze[0], haze[FPS + 5]) + 0.02)
  }
  expect(fog).toEqual(make())
})

test('the kind of camera changes once each way, to the same two objects', async () => {
  const drawn = await thereAndBack(({ camera }) => camera)
  expect(drawn.filter((camera, i) => i > 0 && camera !== drawn[i - 1])).toHaveLength(2)
  expect(drawn.at(-1)).toBe(drawn[0])
})

test("a blend from the game's own orthographic camera starts with its picture", async () => {
  const orbit = (active: boolean) => (
    <OrbitCamera target={[0, 0, 0]} yaw={Math.PI} active={active} blend={1} />
  )
  const canvas = await mount(orbit(false))
  const own = Object.assign(new OrthographicCamera(-8, 8, 6, -6, 0.1, 100), { manual: true })
  own.position.z = 10
  canvas.state.set({ camera: own })
  const nearAndFar = () => [3, -10].map((z) => new Vector3(1, 0, z).project(canvas.camera).x)
  canvas.step()
  const frames = [nearAndFar()]
  await canvas.render(orbit(true))
  canvas.advance(1.05, { fps: FPS, each: () => frames.push(nearAndFar()) })
  expect(canvas.camera).not.toBeInstanceOf(OrthographicCamera)
  for (const which of [0, 1]) expect(greatestChange(frames.map((frame) => frame[which]))).toBeLessThan(0.005)
})
