import { Matrix4, type Object3D, type OrthographicCamera, type PerspectiveCamera, Vector3 } from 'three'
import type { Lens } from './lens.js'
import type { Shot } from './shot.js'

export type ThreeCamera = PerspectiveCamera | OrthographicCamera

const UNIT_SCALE = /* @__PURE__ */ new Vector3(1, 1, 1)
const scale = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()
const toParent = /* @__PURE__ */ new Matrix4()

export const isOrthographic = (camera: ThreeCamera): camera is OrthographicCamera =>
  'isOrthographicCamera' in camera

/** Puts an object where the shot is in the world, whatever its parent. */
export function placeAtShot(shot: Shot, object: Object3D): void {
  const { parent } = object
  if (parent) {
    parent.updateWorldMatrix(true, false)
    matrix
      .compose(shot.position, shot.quaternion, UNIT_SCALE)
      .premultiply(toParent.copy(parent.matrixWorld).invert())
    matrix.decompose(object.position, object.quaternion, object.scale)
  } else {
    object.position.copy(shot.position)
    object.quaternion.copy(shot.quaternion)
  }
}

/** Writes a shot to a three camera of the kind that `shot.lens.orthographic` asks for. */
export function applyShot(shot: Shot, camera: ThreeCamera): void {
  const { lens } = shot
  placeAtShot(shot, camera)
  const reshaped = isOrthographic(camera) ? fitOrthographic(lens, camera) : fitPerspective(lens, camera)
  if (reshaped || camera.near !== lens.near || camera.far !== lens.far || camera.zoom !== 1) {
    camera.near = lens.near
    camera.far = lens.far
    camera.zoom = 1
    camera.updateProjectionMatrix()
  }
}

function fitPerspective({ fov, aspect }: Lens, camera: PerspectiveCamera): boolean {
  if (camera.fov === fov && camera.aspect === aspect) return false
  camera.fov = fov
  camera.aspect = aspect
  return true
}

function fitOrthographic({ viewHeight, aspect }: Lens, camera: OrthographicCamera): boolean {
  const top = viewHeight / 2
  if (camera.top === top && camera.right === top * aspect) return false
  camera.bottom = -(camera.top = top)
  camera.left = -(camera.right = top * aspect)
  return true
}

/** Reads a three camera into a shot of nothing in particular. */
export function readShot(camera: ThreeCamera, out: Shot): Shot {
  const { lens } = out
  camera.updateWorldMatrix(true, false)
  camera.matrixWorld.decompose(out.position, out.quaternion, scale)
  out.framed = false
  lens.near = camera.near
  lens.far = camera.far
  lens.flatness = Number(isOrthographic(camera))
  if (isOrthographic(camera)) {
    lens.viewHeight = (camera.top - camera.bottom) / camera.zoom
    lens.aspect = (camera.right - camera.left) / (camera.top - camera.bottom)
  } else {
    lens.fov = camera.getEffectiveFOV()
    lens.aspect = camera.aspect
  }
  return out
}
