import type { Mesh, Object3D } from 'three'
import type { Director } from './director.js'
import type { Shot } from './shot.js'
import { type Stage, STAGE_ORDER } from './stage.js'

/** Nearer than this to a first-person eye, a camera is inside the head. */
const INSIDE = 0.6

/** Objects with this key in their `userData` ride the camera, and are not part of the body that they sit in. */
export const RIDER = 'cameraRider'

/**
 * Hides the player's body while the view is inside it. It clears the meshes' layers, which games rarely write,
 * so their materials and `visible` stay the game's own, and lights on the body stay lit.
 */
export class BodyVeil implements Stage {
  readonly order = STAGE_ORDER.fade
  readonly #director: Director
  readonly #masks = new Map<Object3D, number>()
  #hidden: Object3D | null = null

  constructor(director: Director) {
    this.#director = director
  }

  apply(shot: Shot): void {
    const body = this.#bodyRound(shot)
    if (body !== this.#hidden) this.release()
    this.#hidden = body
    if (body) this.#hide(body)
  }

  release(): void {
    for (const [object, mask] of this.#masks) object.layers.mask = mask
    this.#masks.clear()
    this.#hidden = null
  }

  #bodyRound({ position }: Shot): Object3D | null {
    const { takes } = this.#director
    for (let i = 0; i < takes.layers.length; i++) {
      const { camera, shot } = takes.layers[i].item
      if (!(camera?.options as { hideBody?: boolean } | undefined)?.hideBody) continue
      if (!takes.fading || shot.position.distanceToSquared(position) < INSIDE * INSIDE)
        return camera?.target.body ?? null
    }
    return null
  }

  // Every frame, because a model may finish loading at any time.
  #hide(object: Object3D): void {
    if (object.userData[RIDER]) return
    if (object.layers.mask !== 0 && (object as Mesh).geometry) {
      this.#masks.set(object, object.layers.mask)
      object.layers.mask = 0
    }
    for (let i = 0; i < object.children.length; i++) this.#hide(object.children[i])
  }
}
