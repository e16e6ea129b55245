import { createPlayerStore } from 'r3f-game-cameras'
import { Director, type RigDefinition, type Shot, VirtualCamera } from 'r3f-game-cameras/core'
import type { AnyProps } from './cameras'

/** One rig under a director of its own, following a player of its own, with no React or DOM. */
export class Film {
  readonly director = new Director()
  readonly player = createPlayerStore()
  readonly camera: VirtualCamera
  readonly intent = this.director.intent
  readonly shot: Shot = this.director.shot

  constructor(rig: RigDefinition<unknown>, props: AnyProps = {}) {
    this.camera = new VirtualCamera(rig, { target: this.player, ...props })
    this.director.add(this.camera)
  }

  set(props: AnyProps): void {
    this.camera.set({ target: this.player, ...props })
  }

  moveTo(x: number, y: number, z: number): void {
    this.player.getState().setPose([x, y, z])
  }

  step(dt = 1 / 60): this {
    this.director.update(dt)
    return this
  }

  /** Calls `each` before every frame, with the time at its end. */
  run(seconds: number, each?: (time: number) => void, fps = 60): this {
    for (let frame = 1; frame <= Math.round(seconds * fps); frame++) {
      each?.(frame / fps)
      this.step(1 / fps)
    }
    return this
  }
}

/** A film that has had its first frame. */
export const film = <Options>(rig: RigDefinition<Options>, props?: AnyProps): Film =>
  new Film(rig as RigDefinition<unknown>, props).step()
