import { type Mesh, type Object3D, Vector3 } from 'three'
import type { Director } from '../direction/director.js'
import type { Shot } from '../shot.js'
import { type Stage, STAGE_ORDER } from './stage.js'

/** Nearer than this to a first-person eye, a camera is inside the head. */
const INSIDE = 0.6

/** Objects with this key in their `userData` ride the camera, and are not part of the body that they sit in. */
export const RIDER = 'cameraRider'

const gap = /* @__PURE__ */ new Vector3()

/**
 * Hides the player's body while the view is inside it. It clears the meshes' layers, which games rarely write,
 * so their materials and `visible` stay the game's own, and lights on the body stay lit.
 */
export class BodyVeil implements Stage {
  readonly order = STAGE_ORDER.fade
  /** Hides it only from `dress` to `undress`, for a scene that other cameras draw too. */
  shared = false
  readonly #director: Director
  readonly #meshes: (Object3D | null)[] = []
  readonly #masks: number[] = []
  #count = 0
  #hidden: Object3D | null = null

  constructor(director: Director) {
    this.#director = director
  }

  apply(shot: Shot): void {
    const body = this.#bodyRound(shot)
    if (body !== this.#hidden) this.release()
    this.#hidden = body
    if (body && !this.shared) this.#hide(body)
  }

  dress(): boolean {
    if (!this.shared || !this.#hidden) return false
    this.#hide(this.#hidden)
    return true
  }

  undress(): void {
    if (this.shared) this.#reveal()
  }

  release(): void {
    this.#reveal()
    this.#hidden = null
  }

  #reveal(): void {
    for (let i = 0; i < this.#count; i++) {
      const mesh = this.#meshes[i]
      if (mesh) mesh.layers.mask = this.#masks[i]
      this.#meshes[i] = null
    }
    this.#count = 0
  }

  #bodyRound({ position }: Shot): Object3D | null {
    const { takes } = this.#director
    for (let i = 0; i < takes.layers.length; i++) {
      const { camera, shot } = takes.layers[i].item
      if (!(camera?.options as { hideBody?: boolean } | undefined)?.hideBody) continue
      const { x, y, z } = gap.subVectors(shot.position, position)
      if (!takes.fading || x * x + y * y + z * z < INSIDE * INSIDE) return camera?.target.body ?? null
    }
    return null
  }

  // Every frame, because a model may finish loading at any time.
  #hide(object: Object3D): void {
    if (object.userData[RIDER]) return
    if (object.layers.mask !== 0 && (object as Mesh).geometry) {
      this.#meshes[this.#count] = object
      this.#masks[this.#count++] = object.layers.mask
      object.layers.mask = 0
    }
    for (let i = 0; i < object.children.length; i++) this.#hide(object.children[i])
  }
}
