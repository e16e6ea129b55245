import { Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import { Spring } from '../../core/motion/spring.js'
import type { Shot } from '../../core/shot.js'
import type { Ground } from './ground.js'

/** Metres that the eye likes between itself and what it flies over, and the most that may be of its distance. */
const HEADROOM = 1.5
const HEADROOM_SHARE = 0.25
/** The share of that which it never gives up. */
const LEAST_ROOM = 0.25
/** Seconds of its way that it looks along. */
const FORESIGHT = 0.7
/** Short enough to have risen within that. */
const LIFT_TIME = 0.22

const eye = /* @__PURE__ */ new Vector3()
const ball = /* @__PURE__ */ new Vector3()

/** How far a map camera rises to clear hills and buildings. An orthographic one does not. Set the fields, then ask. */
export class Lift extends Spring {
  /** From the eye to the ground in the middle of the view. */
  distance = 0.5
  /** Keeps it from sinking. */
  parked = false
  readonly #lastEye = new Vector3()

  /** Eases up for what is under and ahead of the eye. `shot` includes the lift so far. */
  anticipate(shot: Shot, ground: Ground, context: RigContext): void {
    const headroom = Math.min(HEADROOM, HEADROOM_SHARE * this.distance)
    context.target.toLevel(eye.copy(shot.position)).y -= this.value
    this.next = this.parked ? this.goal : 0
    if (shot.lens.flatness === 0) {
      ground.radius = headroom
      ground.support(ball.copy(eye), shot, context)
      this.next = Math.max(this.next, ball.y - eye.y)

      // One ball that covers the whole way, so that nothing thin is missed. Its underside is at the usual height.
      const { x, z } = ball.subVectors(eye, this.#lastEye)
      const travel = Math.sqrt(x * x + z * z)
      if (!context.snap && !this.parked && context.dt > 0 && travel > 1e-6) {
        const reach = Math.min((travel / context.dt) * FORESIGHT, this.distance) / 2
        ball.x = eye.x + (x * reach) / travel
        ball.y = eye.y + reach
        ball.z = eye.z + (z * reach) / travel
        ground.radius = headroom + reach
        ground.support(ball, shot, context)
        if (ball.y - reach - eye.y > this.next) {
          this.next = ball.y - reach - eye.y
          context.settled = false
        }
      }
    }
    this.#lastEye.copy(eye)
    this.smoothTime = LIFT_TIME
    this.step(context)
  }

  /** Rises at once if easing has not been enough, and returns whether it did. */
  clear(shot: Shot, ground: Ground, context: RigContext): boolean {
    if (shot.lens.flatness !== 0) return false
    ground.radius = LEAST_ROOM * Math.min(HEADROOM, HEADROOM_SHARE * this.distance)
    ground.support(ball.copy(context.target.toLevel(eye.copy(shot.position))), shot, context)
    if (ball.y - eye.y < 1e-6) return false
    this.value += ball.y - eye.y
    this.goal = Math.max(this.goal, this.value)
    context.settled = false
    return true
  }
}
