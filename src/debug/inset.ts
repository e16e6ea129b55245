import type { RootState } from '@react-three/fiber'
import { type Camera, type Object3D, PerspectiveCamera, Vector3 } from 'three'
import type { Shot } from '../core/shot.js'
import type { Area } from '../core/area.js'
import { confineTo } from '../react/split/scissor.js'

/** Metres in front of a camera that has no subject, or is right at it. */
const SHORTEST_DEPTH = 4
/** Where the onlooker stands, in the camera's own right and back and the world's up, for each metre of depth. */
const STANCE = { right: 1.3, up: 1, back: 0.2 }

const onlooker = /* @__PURE__ */ new PerspectiveCamera(45)

export const depthOf = ({ framed, position, subject }: Shot): number =>
  Math.max(framed ? position.distanceTo(subject) : 0, SHORTEST_DEPTH)

/** A camera that sees a shot and its subject from the side. Its near plane cuts away the walls in between. */
export function lookOn(shot: Shot, { width, height }: Area, { layers }: Camera): Camera {
  const depth = depthOf(shot)
  const middle = new Vector3(0, 0, -depth / 2).applyQuaternion(shot.quaternion).add(shot.position)
  const stance = new Vector3(STANCE.right, 0, STANCE.back).applyQuaternion(shot.quaternion)
  stance
    .addScaledVector(onlooker.up.set(0, 1, 0).applyQuaternion(shot.horizon), STANCE.up)
    .multiplyScalar(depth)
  onlooker.position.addVectors(middle, stance)
  onlooker.lookAt(middle)
  Object.assign(onlooker, {
    layers,
    aspect: width / height,
    near: stance.length() - 0.7 * depth,
    far: shot.lens.far,
  })
  onlooker.updateProjectionMatrix()
  return onlooker
}

/** Draws lines over a part of the canvas. With a `backdrop`, it clears that part and draws the backdrop first. */
export function drawOver(
  state: RootState,
  area: Area,
  camera: Camera,
  lines: Object3D,
  backdrop?: Object3D,
): void {
  const { gl } = state
  const { autoClear } = gl
  confineTo(area, state)
  gl.autoClear = true
  if (backdrop) gl.render(backdrop, camera)
  gl.autoClear = false
  gl.render(lines, camera)
  gl.autoClear = autoClear
  confineTo(null, state)
}
