import { MathUtils, Vector3 } from 'three'
import type { Shot } from './shot.js'
import { type Stage, STAGE_ORDER } from './stage.js'

/** What is left of perspective when the camera changes type: a quarter of a pixel on most screens. */
const LAST_PERSPECTIVE = 1e-3

const back = /* @__PURE__ */ new Vector3()

/**
 * Turns a lens that is partly orthographic into one that three can draw: a longer lens from further back, with
 * the subject at the same size. Picking, depth effects and highlights stay right, because it is a real camera.
 */
export class Flatten implements Stage {
  readonly order = STAGE_ORDER.flatten
  /** How far back the camera has been moved. */
  setback = 0
  /** The distance to the subject without that. */
  focus = 1

  apply(shot: Shot): void {
    const { lens } = shot
    this.setback = 0
    if (lens.flatness % 1 === 0) return
    const perspective = MathUtils.clamp(1 - lens.flatness, LAST_PERSPECTIVE, 1)
    const { slope } = lens
    this.focus = lens.viewHeight / 2 / slope
    this.setback = this.focus * (1 / perspective - 1)
    lens.slope = slope * perspective
    lens.flatness = 0
    lens.near += this.setback
    lens.far += this.setback
    shot.position.add(back.set(0, 0, this.setback).applyQuaternion(shot.quaternion))
  }
}
