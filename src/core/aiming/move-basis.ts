import { Quaternion, Vector2, Vector3 } from 'three'
import type { Director } from '../direction/director.js'

/** Below this the stick counts as released. */
const RELEASED = 0.1
/** The cosine of a clear turn of the stick: 35°, so that adding a second key is one. */
const CLEAR_TURN = 0.82

const scratch = /* @__PURE__ */ new Vector3()
const toLevel = /* @__PURE__ */ new Quaternion()

/** Turns a stick into a direction in the world, as the live camera sees it. */
export class MoveBasis {
  /** The `rotation.y` that faces the last direction moved in. */
  heading = 0
  /** The camera's forward and right, along the ground. */
  readonly forward = new Vector3(0, 0, -1)
  readonly right = new Vector3(1, 0, 0)
  readonly #director: Director
  readonly #direction = new Vector3()
  readonly #stick = new Vector2()
  /** Where the stick pointed before the last cut, for as long as the old basis holds. */
  readonly #heldStick = new Vector2()
  #cuts = 0
  #holding = false

  constructor(director: Director) {
    this.#director = director
  }

  /** The yaw that the camera looks along: the heading for a character who strafes. */
  get viewHeading(): number {
    const { cuts, roster } = this.#director
    // Before its first frame a camera has no view, and is about to take one from the character.
    if (cuts === 0 && roster.choose(null)) return this.heading
    if (!this.#holding) this.#faceCamera()
    return this.#headingOf(this.forward)
  }

  /**
   * `x` is rightwards and `y` is forwards. The result is at most 1 long, and is reused by the next call.
   * Across a cut the old directions hold, until the stick is released or clearly turned.
   */
  toWorld(x: number, y: number): Vector3 {
    this.#stick.set(x, y)
    return this.#resolve()
  }

  #resolve(): Vector3 {
    const { cuts } = this.#director
    const stick = this.#stick
    const push = stick.length()
    if (push > 1) stick.divideScalar(push)
    if (cuts !== this.#cuts) this.#holding = this.#cuts > 0
    this.#cuts = cuts
    this.#holding &&= push > RELEASED && this.#heldStick.dot(stick) > CLEAR_TURN * stick.length()
    if (!this.#holding) {
      this.#heldStick.copy(stick).setLength(push > RELEASED ? 1 : 0)
      this.#faceCamera()
    }
    this.#direction.copy(this.right).multiplyScalar(stick.x).addScaledVector(this.forward, stick.y)
    if (push > 0) this.heading = this.#headingOf(this.#direction)
    return this.#direction
  }

  // From the camera's right, which stays level even when it looks straight down.
  #faceCamera(): void {
    if (!this.#director.live) this.#director.readView(this.#director.aim)
    const { quaternion, horizon } = this.#director.aim
    const up = scratch.set(0, 1, 0).applyQuaternion(horizon)
    this.forward.crossVectors(up, this.right.set(1, 0, 0).applyQuaternion(quaternion)).normalize()
    this.right.crossVectors(this.forward, up)
  }

  #headingOf(direction: Vector3): number {
    scratch.copy(direction).applyQuaternion(toLevel.copy(this.#director.aim.horizon).invert())
    return Math.atan2(scratch.x, scratch.z)
  }
}
