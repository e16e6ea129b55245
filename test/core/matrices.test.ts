import fc from 'fast-check'
import * as core from 'r3f-game-cameras/core'
import * as three from 'three'
import { describe, expect, test } from 'vitest'
import { film } from '../support/film'
import { expectNear, expectSameView } from '../support/geometry'
import { forAll, pointWithin, within } from '../support/property'

const expectMatrix = (actual: three.Matrix4, expected: three.Matrix4) =>
  expect(actual.elements).toEqual(expected.elements.map((value) => expect.closeTo(value, 8)))

const views = fc.record({
  place: pointWithin(50),
  turn: pointWithin(3),
  fov: within(10, 120),
  aspect: within(0.4, 3),
})

describe.each([
  { depth: 'WebGL', coordinateSystem: three.WebGLCoordinateSystem, reversed: false },
  { depth: 'WebGPU', coordinateSystem: three.WebGPUCoordinateSystem, reversed: false },
  { depth: 'reversed', coordinateSystem: three.WebGPUCoordinateSystem, reversed: true },
])('with $depth depth', ({ coordinateSystem, reversed }) => {
  test.each(['perspective', 'orthographic'])("%s matrices and screen points are three's", (kind) => {
    forAll(views, ({ place, turn, fov, aspect }) => {
      const camera =
        kind === 'perspective'
          ? new three.PerspectiveCamera(fov, aspect, 0.5, 200)
          : new three.OrthographicCamera(-4 * aspect, 4 * aspect, 4, -4, 0.5, 200)
      // A renderer is what normally sets these.
      Object.assign(camera, { coordinateSystem, _reversedDepth: reversed })
      camera.position.set(...place)
      camera.rotation.set(...turn)
      camera.updateProjectionMatrix()
      camera.updateMatrixWorld()
      const shot = core.readShot(camera, new core.Shot())
      const model = new three.Matrix4().makeRotationX(1).setPosition(1, 2, 3)
      const product = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse)

      expect(camera.reversedDepth).toBe(reversed)
      expectMatrix(core.viewMatrix(shot), camera.matrixWorldInverse)
      expectMatrix(core.projectionMatrix(shot, undefined, camera), camera.projectionMatrix)
      expectMatrix(core.viewProjectionMatrix(shot, undefined, camera), product)
      expectMatrix(core.modelViewProjectionMatrix(shot, model, undefined, camera), product.multiply(model))

      const point = camera.localToWorld(new three.Vector3(1, -2, -7))
      const screen = core.worldToScreen(shot, point)
      expectNear(screen, point.clone().project(camera).setZ(7))
      expectNear(core.screenToWorld(shot, screen), point)
      expect(core.screenToRay(shot, screen).distanceToPoint(point)).toBeLessThan(1e-6)
    })
  })
})

test('a point behind the camera has a negative depth', () => {
  expect(core.worldToScreen(new core.Shot(), new three.Vector3(0, 0, 3)).z).toBe(-3)
})

test('later frames do not change a snapshot', () => {
  const take = film(core.orbitRig, { fov: 40 })
  const snapshot = take.shot.snapshot()
  take.set({ fov: 90, yaw: 2 })
  take.moveTo(5, 5, 5)
  take.run(1)
  expectSameView(snapshot, film(core.orbitRig).shot)
  expect(snapshot.lens.fov).toBe(40)
})

test.each([16 / 9, 0.5])("a focal length gives three's field of view at aspect %s", (aspect) => {
  const camera = Object.assign(new three.PerspectiveCamera(50, aspect), { filmGauge: 36 })
  camera.setFocalLength(85)
  const take = film(core.orbitRig, { focalLength: 85, filmGauge: 36 })
  Object.assign(take.director.context.viewport, { width: 900 * aspect, height: 900 })
  expect(take.step().shot.lens.fov).toBeCloseTo(camera.fov, 9)
})
