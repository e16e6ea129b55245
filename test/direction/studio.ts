import { createPlayerStore } from 'r3f-game-cameras'
import {
  Colliders,
  Director,
  type RigDefinition,
  Shake,
  type Shot,
  VirtualCamera,
} from 'r3f-game-cameras/core'
import type { Object3D } from 'three'
import { onTestFinished } from 'vitest'
import type { AnyProps } from '../support/cameras'

/** A director with one player, whose cameras are switched by hand, with no React or DOM. */
export class Studio {
  readonly director = new Director()
  readonly player = createPlayerStore()
  readonly shot: Shot = this.director.shot
  readonly settings = { ...this.director.context.settings }
  time = 0
  /** Where the player is at a time. */
  walk: ((time: number) => [number, number, number]) | undefined
  readonly #props = new Map<VirtualCamera, AnyProps>()

  constructor(level?: Object3D) {
    this.director.context.settings = this.settings
    if (level) onTestFinished(this.director.stage(Colliders).add(level))
  }

  get shaker(): Shake {
    return this.director.stage(Shake)
  }

  add<Options>(rig: RigDefinition<Options>, own: AnyProps = {}): VirtualCamera {
    const props = { target: this.player, ...own, active: false }
    const camera = new VirtualCamera(rig as RigDefinition<unknown>, props)
    this.#props.set(camera, props)
    this.director.add(camera)
    return camera
  }

  /** Makes `next` the one active camera, from the next frame. */
  show(next: VirtualCamera, blend: unknown = 1): this {
    for (const [camera, props] of this.#props)
      camera.set({ ...props, active: camera === next, blend } as object)
    return this
  }

  step(dt = 1 / 60): this {
    this.time += dt
    if (this.walk) this.player.getState().setPose(this.walk(this.time))
    this.director.update(dt)
    return this
  }

  /** Returns the shot of every frame. */
  record(seconds: number, fps = 60): Shot[] {
    return Array.from({ length: Math.round(seconds * fps) }, () => this.step(1 / fps).shot.snapshot())
  }
}

/** The furthest that the eye moves from one frame to the next. */
export const longestStep = (shots: Shot[]): number =>
  Math.max(...shots.slice(1).map(({ position }, i) => position.distanceTo(shots[i].position)))
