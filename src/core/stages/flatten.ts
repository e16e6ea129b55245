import { type Fog, type FogExp2, Vector3 } from 'three'
import type { Director } from '../direction/director.js'
import type { Shot } from '../shot.js'
import { type Stage, STAGE_ORDER } from './stage.js'

/** What is left of perspective when the camera changes type: a quarter of a pixel on most screens. */
const LAST_PERSPECTIVE = 1e-3
/** Under exponential fog the camera changes type at this flatness, and spends the rest coming forward again. */
const FLAT_IN_FOG = 0.7

const back = /* @__PURE__ */ new Vector3()

/**
 * Turns a lens that is partly orthographic into one that three can draw: a longer lens from further back, with
 * the subject at the same size. Picking, depth effects and highlights stay right, because it is a real camera.
 * Fog is measured from the camera, so it is moved back too, for the length of each render.
 */
export class Flatten implements Stage {
  readonly order = STAGE_ORDER.flatten
  readonly #director: Director
  /** How far back the camera has been moved, and the distance to the subject without that. */
  #setback = 0
  #focus = 1
  #dressed: Fog | FogExp2 | null = null
  readonly #ownFog = { near: 0, far: 0, density: 0 }

  constructor(director: Director) {
    this.#director = director
  }

  apply(shot: Shot): void {
    const { lens } = shot
    this.#setback = 0
    if (lens.flatness === 0 || lens.flatness === 1) return
    let nearness = 1 - lens.flatness
    let flat = false
    const fog = this.#director.scene?.fog
    // Its falloff cannot be moved, only thinned, and from far away that makes it the same at every depth.
    if (fog && 'density' in fog) {
      flat = lens.flatness > FLAT_IN_FOG
      nearness = ((lens.flatness - FLAT_IN_FOG) / (Number(flat) - FLAT_IN_FOG)) ** 2
    }
    nearness = Math.max(nearness, LAST_PERSPECTIVE)

    const slope = Math.tan(lens.fov * (Math.PI / 360))
    this.#focus = lens.viewHeight / 2 / slope
    this.#setback = this.#focus * (1 / nearness - 1)
    lens.fov = Math.atan(slope * nearness) * (360 / Math.PI)
    lens.flatness = Number(flat)
    lens.near += this.#setback
    lens.far += this.#setback
    back.x = back.y = 0
    back.z = this.#setback
    shot.position.add(back.applyQuaternion(shot.quaternion))
  }

  dress(): boolean {
    const fog = this.#director.scene?.fog
    if (!fog || this.#setback === 0) return false
    const own = this.#ownFog
    this.#dressed = fog
    if ('density' in fog) {
      own.density = fog.density
      fog.density *= this.#focus / (this.#focus + this.#setback)
    } else {
      own.near = fog.near
      own.far = fog.far
      fog.near += this.#setback
      fog.far += this.#setback
    }
    return true
  }

  undress(): void {
    const fog = this.#dressed
    this.#dressed = null
    if (!fog) return
    if ('density' in fog) fog.density = this.#ownFog.density
    else {
      fog.near = this.#ownFog.near
      fog.far = this.#ownFog.far
    }
  }
}
