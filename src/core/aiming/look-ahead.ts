import { Vector3 } from 'three'
import type { RigContext } from '../context.js'
import { PointSpring } from '../motion/spring.js'
import { feature, nonNegative, type Prop } from '../props.js'

export interface LookAheadOptions {
  /** Metres ahead of the target, the way that it last went. */
  distance: number
  /** Metres that the target must go back before the view does, so that a tap does not flip it. */
  threshold: number
  /** Seconds to swing over. */
  smoothTime: number
}

export const lookAheadProp: Prop<LookAheadOptions | false> = /* @__PURE__ */ feature(false, {
  distance: /* @__PURE__ */ nonNegative(2),
  threshold: /* @__PURE__ */ nonNegative(1),
  smoothTime: /* @__PURE__ */ nonNegative(0.6),
})

const OFF = { distance: 0, threshold: 0, smoothTime: 0.6 }

/** Shows more of where the target is going. The target drags a leash, and the view leads only while that is taut. */
export class LookAhead {
  readonly #last = new Vector3()
  readonly #leash = new Vector3()
  readonly #way = new Vector3()
  readonly #goal = new Vector3()
  readonly #offset = new PointSpring()
  #used = false

  /** Moves `point` ahead, along the ground. */
  lead(point: Vector3, given: LookAheadOptions | false, context: RigContext): Vector3 {
    if (!given && !this.#used) return point
    const options = given || OFF
    const { position, up } = context.target
    const leash = this.#leash.add(position).sub(this.#last)
    const way = this.#way
    const goal = this.#goal
    if (context.snap || !this.#used || !given) way.copy(leash.set(0, 0, 0))
    this.#used = true
    this.#last.copy(position)

    const rise = leash.x * up.x + leash.y * up.y + leash.z * up.z
    const x = leash.x - up.x * rise
    const y = leash.y - up.y * rise
    const z = leash.z - up.z * rise
    const length = Math.sqrt(x * x + y * y + z * z)
    const kept = Math.min(options.threshold / 2 / (length + 1e-12), 1)
    leash.x = x * kept
    leash.y = y * kept
    leash.z = z * kept
    if (length > options.threshold / 2 + 1e-9) {
      way.x = x / length
      way.y = y / length
      way.z = z / length
    }
    goal.x = way.x * options.distance
    goal.y = way.y * options.distance
    goal.z = way.z * options.distance
    this.#offset.smoothTime = options.smoothTime
    return point.add(this.#offset.follow(goal, context))
  }
}
