import { type InstancedMesh, MathUtils, type Mesh, type Object3D, Vector3 } from 'three'
import type { RigContext } from '../core/context.js'
import type { Director } from '../core/direction/director.js'
import { Spring } from '../core/motion/spring.js'
import type { Shot } from '../core/shot.js'
import { RIDER } from '../core/stages/body-veil.js'
import { type Stage, STAGE_ORDER } from '../core/stages/stage.js'
import { Sweep } from '../core/walls/obstacles.js'
import { Colliders } from './colliders.js'
import type { MeshObstacles } from './mesh-obstacles.js'
import type { Placement } from './placement.js'
import { FadedInstance, type SeeThrough, seeThroughMesh } from './see-through.js'

export const FADED_OPACITY = 0.2
const FADE_TIME = 0.12
/** What comes this near the line of sight fades, so that the whole player is seen and not only their head. */
const SIGHT_RADIUS = 0.4
/** The body is gone when the camera is this near its head, and whole from this far. */
const BODY = { gone: 0.45, whole: 1.1 }

interface Fade {
  placement: Placement
  look: SeeThrough
  opacity: Spring
  inTheWay: boolean
}

const back = /* @__PURE__ */ new Vector3()

/** Fades the colliders that are set to, where they hide the subject, and the player's body when the camera is close. */
export class Fades implements Stage {
  readonly order = STAGE_ORDER.fade
  /** By default, its own director's. */
  colliders: Colliders | undefined
  /** Whether other cameras draw the scene too, between this one's renders. */
  shared = false
  readonly #director: Director
  readonly #sweep = new Sweep()
  readonly #fades: Fade[] = []
  readonly #bodyOpacity = { value: 1 }
  #body: Object3D | null = null
  readonly #dressed: (SeeThrough | undefined)[] = []
  #dressedCount = 0

  constructor(director: Director) {
    this.#director = director
  }

  apply({ position }: Shot, context: RigContext): void {
    const { aim, takes } = this.#director
    const { meshes } = (this.colliders ??= this.#director.stage(Colliders))
    if (aim.framed && meshes.hasFading) this.#findFading(aim, meshes)
    if (this.#fades.length > 0) this.#stepFades(context)

    this.#body = null
    const { x, y, z } = back.subVectors(position, aim.subject)
    const distanceSq = x * x + y * y + z * z
    if (distanceSq >= BODY.whole ** 2) return
    for (let i = 0; i < takes.layers.length; i++) {
      const { camera, shot } = takes.layers[i].item
      if (camera && shot.framed && !camera.definition.inHead) this.#body = camera.target.body
    }
    this.#bodyOpacity.value = MathUtils.smoothstep(Math.sqrt(distanceSq), BODY.gone, BODY.whole)
  }

  dress(): boolean {
    const fades = this.#fades
    for (let i = 0; i < fades.length; i++) this.#wear(fades[i].look, fades[i].opacity)
    if (this.#body) this.#dressBody(this.#body)
    return this.#dressedCount > 0
  }

  undress(): void {
    while (this.#dressedCount > 0) {
      const look = this.#dressed[--this.#dressedCount]
      look?.undress()
      if (this.shared) look?.upload?.()
      this.#dressed[this.#dressedCount] = undefined
    }
  }

  release(): void {
    for (const { look } of this.#fades.splice(0)) look.upload?.()
    this.#body = null
  }

  #findFading({ subject, position, quaternion, lens }: Shot, meshes: MeshObstacles): void {
    const sweep = this.#sweep
    back.subVectors(position, subject)
    if (lens.flatness === 1) back.projectOnVector(sweep.to.set(0, 0, 1).applyQuaternion(quaternion))
    sweep.to.addVectors(subject, back)
    // From a little way out, or what stands beside or behind the subject would fade too.
    sweep.from.copy(subject).addScaledVector(back, Math.min((1.5 * SIGHT_RADIUS) / back.length(), 1))
    sweep.radius = SIGHT_RADIUS
    if (!sweep.from.equals(sweep.to)) meshes.findFading(sweep, this.#found)
  }

  readonly #found = (placement: Placement): void => {
    const fades = this.#fades
    for (let i = 0; i < fades.length; i++)
      if (fades[i].placement === placement) return void (fades[i].inTheWay = true)
    const { object, instanced } = placement.owner
    const look = instanced
      ? new FadedInstance(object as InstancedMesh, placement.instance)
      : seeThroughMesh(object as Mesh)
    fades.push({ placement, look, opacity: Object.assign(new Spring(), { value: 1 }), inTheWay: true })
  }

  #stepFades(context: RigContext): void {
    const fades = this.#fades
    for (let i = fades.length; i--;) {
      const fade = fades[i]
      const { opacity, placement } = fade
      const { role } = placement.owner
      opacity.goal = !fade.inTheWay ? 1 : typeof role === 'number' ? role : FADED_OPACITY
      opacity.follow(opacity.goal, FADE_TIME, context)
      if (placement.slot === 'none' || (!fade.inTheWay && opacity.value > 0.995))
        fades.splice(i, 1)[0].look.upload?.()
      fade.inTheWay = false
    }
  }

  #dressBody(object: Object3D): void {
    if (object.userData[RIDER]) return
    if ('material' in object) this.#wear(seeThroughMesh(object as Mesh), this.#bodyOpacity)
    for (let i = 0; i < object.children.length; i++) this.#dressBody(object.children[i])
  }

  #wear(look: SeeThrough, opacity: { value: number }): void {
    look.dress(opacity)
    if (this.shared) look.upload?.()
    this.#dressed[this.#dressedCount++] = look
  }
}
