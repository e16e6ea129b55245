import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three'
import { positive, type Vector3Prop } from './props.js'
import { copyQuaternion, copyVector, type QuaternionProp } from './tuples.js'

const KEPT = 4

/** Plays the poses of a fixed-rate game loop back smoothly on any display, about one tick late. */
export class PoseBuffer {
  /** Called on every push. */
  onPush: (() => void) | undefined
  readonly #rate: number
  readonly #poses = Array.from({ length: KEPT }, () => ({
    position: new Vector3(),
    quaternion: new Quaternion(),
  }))
  #latest = -1
  #playhead = 0

  /** `rate` is the loop's ticks a second. */
  constructor(rate: number) {
    this.#rate = positive()(rate, 'PoseBuffer: rate')
  }

  /** Call this once in every tick. */
  push(position: Vector3Prop, quaternion?: QuaternionProp): void {
    const previous = this.#poses[(this.#latest + KEPT) % KEPT]
    const pose = this.#poses[++this.#latest % KEPT]
    copyVector(pose.position, position)
    copyQuaternion(pose.quaternion, quaternion ?? previous.quaternion)
    this.onPush?.()
  }

  /** Advances and poses `object`. Returns whether there is more to play. */
  play(dt: number, object: Object3D): boolean {
    if (this.#latest < 0) return false
    // Running into the latest tick delays the playhead by just as much as keeps it from happening again.
    this.#playhead = MathUtils.clamp(this.#playhead + dt * this.#rate, this.#latest - KEPT + 1, this.#latest)
    const tick = Math.floor(this.#playhead)
    const from = this.#poses[tick % KEPT]
    const to = this.#poses[Math.min(tick + 1, this.#latest) % KEPT]
    object.position.lerpVectors(from.position, to.position, this.#playhead - tick)
    object.quaternion.slerpQuaternions(from.quaternion, to.quaternion, this.#playhead - tick)
    return this.#playhead < this.#latest
  }
}
