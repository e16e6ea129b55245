import { projectionMatrix, Shot, viewMatrix } from 'r3f-game-cameras/core'
import { Euler, MathUtils, Matrix4, Vector2, Vector3, type Vector3Like, Vector4 } from 'three'

export interface CameraSetup {
  x: number
  y: number
  z: number
  /** Degrees, like `pitch` and `roll`. */
  yaw: number
  pitch: number
  roll: number
  projection: 'perspective' | 'orthographic'
  fov: number
  viewHeight: number
  near: number
  far: number
}

export function shotFrom(setup: CameraSetup, aspect: number): Shot {
  const { x, y, z, projection, fov, viewHeight, near, far } = setup
  const [yaw, pitch, roll] = [setup.yaw, setup.pitch, setup.roll].map(MathUtils.degToRad)
  const shot = new Shot()
  shot.position.set(x, y, z)
  // A yaw of 0 looks along +Z, and a camera looks along its own -Z.
  shot.quaternion.setFromEuler(new Euler(pitch, yaw + Math.PI, roll, 'YXZ'))
  Object.assign(shot.lens, { fov, viewHeight, near, far, aspect })
  shot.lens.flatness = Number(projection === 'orthographic')
  return shot
}

/** Takes a vertex from its model to a picture of `size` pixels, as the GPU does. */
export function traceVertex(vertex: Vector3Like, model: Matrix4, shot: Shot, size: Vector2) {
  const view = viewMatrix(shot)
  const projection = projectionMatrix(shot)

  const inModel = new Vector4(vertex.x, vertex.y, vertex.z, 1)
  const inWorld = inModel.clone().applyMatrix4(model)
  const inView = inWorld.clone().applyMatrix4(view)
  const inClip = inView.clone().applyMatrix4(projection)

  const ndc = new Vector3().copy(inClip).divideScalar(inClip.w)
  const pixel = new Vector2((1 + ndc.x) / 2, (1 - ndc.y) / 2).multiply(size)
  const clipped = [inClip.x, inClip.y, inClip.z].some((value) => Math.abs(value) > inClip.w)
  return { model, view, projection, inModel, inWorld, inView, inClip, ndc, pixel, size, clipped }
}

export type Trace = ReturnType<typeof traceVertex>
