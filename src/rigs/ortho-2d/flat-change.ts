import { Quaternion, Vector3 } from 'three'
import { Spring, type Tick } from '../../core/motion/spring.js'
import type { Shot } from '../../core/shot.js'

const CHANGE_TIME = 0.2

const back = /* @__PURE__ */ new Vector3()

/** Eases an orthographic shot from one way of viewing to another, swinging about the middle of the view. */
export class FlatChange {
  readonly #share = new Spring()
  readonly #middle = new Vector3()
  readonly #quaternion = new Quaternion()
  #viewHeight = 0.5

  /** Starts from `shot`, which stands `options.distance` from its middle. */
  start({ position, quaternion, lens }: Shot, options: { distance: number }): void {
    this.#middle.set(0, 0, -options.distance).applyQuaternion(quaternion).add(position)
    this.#quaternion.copy(quaternion)
    this.#viewHeight = lens.viewHeight
    this.#share.value = 1
    this.#share.velocity = 0
    this.#share.smoothTime = CHANGE_TIME
  }

  apply({ position, quaternion, lens }: Shot, options: { distance: number }, tick: Tick): void {
    if (this.#share.value === 0) return
    this.#share.step(tick)
    const share = this.#share.value
    if (share === 0) return
    // The middle keeps pace with the zoom, or a view that grows a hundredfold would slide off its subject first.
    const height = lens.viewHeight * (this.#viewHeight / lens.viewHeight) ** share
    const growth = this.#viewHeight - lens.viewHeight
    position.sub(back.set(0, 0, options.distance).applyQuaternion(quaternion))
    position.lerp(this.#middle, Math.abs(growth) > 1e-6 ? (height - lens.viewHeight) / growth : share)
    quaternion.slerp(this.#quaternion, share)
    position.add(back.set(0, 0, options.distance).applyQuaternion(quaternion))
    lens.viewHeight = height
  }
}
