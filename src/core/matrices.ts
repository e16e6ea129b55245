import { type CoordinateSystem, Matrix4, Ray, type Vector2Like, Vector3, type Vector3Like } from 'three'
import type { Lens } from './lens.js'
import type { Shot } from './shot.js'

/** A renderer's depth convention. Any three camera is one. The default is WebGL's. */
export interface DepthRange {
  coordinateSystem?: CoordinateSystem
  reversedDepth?: boolean
}

const UNIT_SCALE = /* @__PURE__ */ new Vector3(1, 1, 1)
const scratch = /* @__PURE__ */ new Matrix4()

const halfHeightAt = (lens: Lens, depth: number): number =>
  lens.orthographic ? lens.viewHeight / 2 : lens.slope * depth

/** World space to view space: the inverse of the camera's transform. */
export function viewMatrix(shot: Shot, out = new Matrix4()): Matrix4 {
  return out.compose(shot.position, shot.quaternion, UNIT_SCALE).invert()
}

/** View space to clip space. */
export function projectionMatrix({ lens }: Shot, out = new Matrix4(), depth?: DepthRange): Matrix4 {
  const top = halfHeightAt(lens, lens.near)
  const right = top * lens.aspect
  const make = lens.orthographic ? 'makeOrthographic' : 'makePerspective'
  return out[make](
    -right,
    right,
    top,
    -top,
    lens.near,
    lens.far,
    depth?.coordinateSystem,
    depth?.reversedDepth,
  )
}

/** World space to clip space. */
export function viewProjectionMatrix(shot: Shot, out = new Matrix4(), depth?: DepthRange): Matrix4 {
  return projectionMatrix(shot, out, depth).multiply(viewMatrix(shot, scratch))
}

/** A model's own space to clip space. */
export function modelViewProjectionMatrix(
  shot: Shot,
  model: Matrix4,
  out = new Matrix4(),
  depth?: DepthRange,
): Matrix4 {
  return viewProjectionMatrix(shot, out, depth).multiply(model)
}

/**
 * Where a point appears. `x` and `y` run from -1 to 1, rightwards and upwards, like R3F's `pointer`.
 * `z` is metres in front of the camera (negative behind it), so no depth convention changes the result.
 */
export function worldToScreen(shot: Shot, point: Vector3Like, out = new Vector3()): Vector3 {
  out.copy(point).applyMatrix4(viewMatrix(shot, scratch))
  const halfHeight = halfHeightAt(shot.lens, -out.z)
  return out.set(out.x / halfHeight / shot.lens.aspect, out.y / halfHeight, -out.z)
}

/** The inverse of `worldToScreen`. */
export function screenToWorld(shot: Shot, screen: Vector3Like, out = new Vector3()): Vector3 {
  const halfHeight = halfHeightAt(shot.lens, screen.z)
  return out
    .set(screen.x * halfHeight * shot.lens.aspect, screen.y * halfHeight, -screen.z)
    .applyQuaternion(shot.quaternion)
    .add(shot.position)
}

/** The ray through a point of the screen. */
export function screenToRay(shot: Shot, screen: Vector2Like, out = new Ray()): Ray {
  const { origin, direction } = out
  screenToWorld(shot, direction.set(screen.x, screen.y, 1), direction)
  screenToWorld(shot, origin.set(screen.x, screen.y, 0), origin)
  direction.sub(origin).normalize()
  return out
}
