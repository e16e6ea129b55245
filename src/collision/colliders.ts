import type { Object3D } from 'three'
import type { Director } from '../core/direction/director.js'
import { type Stage, STAGE_ORDER } from '../core/stages/stage.js'
import { Walls } from '../core/walls/walls.js'
import { MeshObstacles } from './mesh-obstacles.js'

/** Makes meshes stop a director's cameras. */
export class Colliders implements Stage {
  readonly order = STAGE_ORDER.select
  readonly meshes = new MeshObstacles()

  constructor(director: Director) {
    this.meshes.onChange = () => director.wake()
    director.stage(Walls).add(this.meshes)
  }

  /** Returns the function that removes it. */
  add(root: Object3D): () => void {
    return this.meshes.add(root)
  }

  prepare(): void {
    this.meshes.update()
  }
}
