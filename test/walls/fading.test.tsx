import {
  CameraCollider,
  type CameraColliderProps,
  CameraDirector,
  OrbitCamera,
  PlayerTracker,
} from 'r3f-game-cameras'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import {
  BatchedMesh,
  BoxGeometry,
  InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  MeshBasicMaterial,
  type Object3D,
} from 'three'
import { expect, test } from 'vitest'
import { box, group, wallAt } from '../support/level'
import { mount, player } from '../support/mount'

/** Fades last only as long as a render, so this reads from inside one. */
function whileDrawn<Value>(canvas: HeadlessCanvas, read: () => Value): Value {
  const { gl } = canvas.state
  const render = gl.render.bind(gl)
  let value: Value | undefined
  gl.render = (scene, camera) => {
    render(scene, camera)
    value = read()
  }
  canvas.step()
  gl.render = render
  return value as Value
}

const opacityOf = (mesh: Object3D): number => {
  const { transparent, opacity } = (mesh as Mesh).material as Material
  return transparent ? opacity : 1
}

const scene = (level: Object3D, fade: CameraColliderProps['fade'] = true, paused = false) => (
  <>
    <CameraDirector paused={paused} />
    <OrbitCamera pitch={0} />
    <CameraCollider fade={fade}>
      <primitive object={level} />
    </CameraCollider>
  </>
)

const bushAt = (x: number, z = -2) => box([x, 1.5, z], [1, 1, 1])
const placeAt = (x: number) => new Matrix4().makeTranslation(x, 1.5, -2)

test('a mesh in the way fades gradually and comes back, while others of its material do not', async () => {
  const [bush, beside, beyond] = [bushAt(0), bushAt(4), bushAt(0, 1)]
  const { material } = bush
  const canvas = await mount(scene(group(bush, beside, beyond)))
  const opacities = () => whileDrawn(canvas, () => [bush, beside, beyond].map(opacityOf))
  canvas.advance(1)
  expect(opacities()).toEqual([expect.closeTo(0.2, 2), 1, 1])
  expect(canvas.camera.position.z).toBeCloseTo(-5)
  expect(bush.material).toBe(material)
  expect(material).toMatchObject({ opacity: 1, transparent: false })

  player().setPose([-4, 0, 0])
  const trail = Array.from({ length: 90 }, () => opacities()[0])
  expect(trail.filter((opacity) => opacity > 0.3 && opacity < 0.9).length).toBeGreaterThan(3)
  expect(whileDrawn(canvas, () => bush.material)).toBe(material)
})

test('each of several materials fades from its own opacity, by the given amount', async () => {
  const bush = bushAt(0)
  bush.material = [1, 1, 1, 1, 0.5, 1].map((opacity) => new MeshBasicMaterial({ opacity }))
  const canvas = await mount(scene(bush, { opacity: 0.5 }))
  canvas.advance(1)
  expect(
    whileDrawn(canvas, () => (bush.material as Material[]).slice(3, 5).map(({ opacity }) => opacity)),
  ).toEqual([expect.closeTo(0.5, 2), expect.closeTo(0.25, 2)])
})

test('a fade holds while paused', async () => {
  const bush = bushAt(0)
  const canvas = await mount(scene(bush))
  canvas.advance(1)
  await canvas.render(scene(bush, true, true))
  canvas.advance(1)
  expect(whileDrawn(canvas, () => opacityOf(bush))).toBeCloseTo(0.2, 2)
})

function batchOfTwo(): BatchedMesh {
  const batch = new BatchedMesh(2, 24, 36, new MeshBasicMaterial())
  const geometry = batch.addGeometry(new BoxGeometry())
  for (const x of [4, 0]) batch.setMatrixAt(batch.addInstance(geometry), placeAt(x))
  return batch
}

function twoInstances(): InstancedMesh {
  const mesh = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial(), 2)
  ;[4, 0].forEach((x, i) => mesh.setMatrixAt(i, placeAt(x)))
  return mesh
}

test.each([
  ['an instanced', twoInstances],
  ['a batched', batchOfTwo],
])('one instance of %s mesh fades alone', async (_, make) => {
  const mesh = make()
  const isDrawn = (i: number) =>
    'isBatchedMesh' in mesh
      ? mesh.getVisibleAt(i)
      : new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i).determinant() !== 0
  const look = () => ({
    drawn: [0, 1].map(isDrawn),
    opacity: opacityOf(mesh),
    standIns: mesh.children.map((child) => [opacityOf(child), child.matrixWorld.equals(placeAt(0))]),
  })
  const untouched = look()
  const canvas = await mount(scene(mesh))
  canvas.advance(1)
  expect(whileDrawn(canvas, look)).toEqual({
    drawn: [true, false],
    opacity: 1,
    standIns: [[expect.closeTo(0.2, 2), true]],
  })
  expect(look()).toEqual(untouched)
  player().setPose([-4, 0, 0])
  canvas.advance(2)
  expect(whileDrawn(canvas, look)).toEqual(untouched)
})

test.each([false, true])('a faded instance may be deleted from its batch (paused: %s)', async (paused) => {
  const batch = batchOfTwo()
  const canvas = await mount(scene(batch))
  canvas.advance(1)
  await canvas.render(scene(batch, true, paused))
  batch.deleteInstance(1)
  expect(whileDrawn(canvas, () => batch.children.length)).toBe(0)
})

test('the body fades when a wall pushes the camera close, and only then', async () => {
  const [body, bystander] = [bushAt(0, 0), bushAt(4)]
  const canvas = await mount(
    <>
      <OrbitCamera pitch={0} />
      <PlayerTracker>
        <primitive object={body} />
      </PlayerTracker>
      <CameraCollider>
        <primitive object={group(wallAt(-0.9), bystander)} />
      </CameraCollider>
    </>,
  )
  const [close, other] = whileDrawn(canvas, () => [body, bystander].map(opacityOf))
  expect(close).toBeLessThan(0.7)
  expect([other, opacityOf(body)]).toEqual([1, 1])
  body.parent?.position.setZ(3)
  canvas.advance(3)
  expect(whileDrawn(canvas, () => opacityOf(body))).toBe(1)
})
