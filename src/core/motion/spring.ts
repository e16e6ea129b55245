import { Quaternion, Vector3 } from 'three'
import type { RigContext } from '../context.js'

/** The part of a rig's context that a spring needs. */
export type Tick = Pick<RigContext, 'dt' | 'snap' | 'settled'>

const AT_REST = 1e-5

/**
 * A critically damped spring, solved exactly for a goal that moves in a straight line during the frame.
 * It jumps to its goal when the frame snaps, and keeps the frame unsettled while it moves.
 */
export class Spring {
  value = 0
  velocity = 0
  /** Writing this makes the goal step at the start of the next frame, as a wheel notch should. */
  goal = 0
  /** Where the goal is at the end of the frame that `step` solves. */
  next = 0
  /** Seconds by which it trails a steadily moving goal. 0 is rigid. */
  smoothTime = 0

  // Kept tiny so that V8 inlines it: a number that is passed to a real call is boxed, which is garbage.
  follow(goal: number, smoothTime: number, tick: Tick): number {
    this.next = goal
    this.smoothTime = smoothTime
    this.step(tick)
    return this.value
  }

  /** Moves the value and its goal together, with no easing. */
  shift(by: number): void {
    this.value += by
    this.goal += by
  }

  step(tick: Tick): void {
    const { next, smoothTime } = this
    const { dt } = tick
    const lag = this.value - this.goal
    const travel = next - this.goal
    this.goal = next
    if (
      tick.snap ||
      smoothTime === 0 ||
      Math.abs(lag) + Math.abs(travel) + Math.abs(this.velocity) * smoothTime < AT_REST
    ) {
      this.value = next
      this.velocity = 0
      return
    }
    tick.settled = false
    if (dt < 1e-9) return

    const omega = 2 / smoothTime
    const speed = travel / dt
    const steadyLag = -speed * smoothTime
    const error = lag - steadyLag
    const drift = (this.velocity - speed + omega * error) * dt
    const decay = Math.exp(-omega * dt)
    this.value = next + steadyLag + (error + drift) * decay
    this.velocity = speed + (this.velocity - speed - omega * drift) * decay
  }
}

const toLevel = /* @__PURE__ */ new Quaternion()

/** A `Spring` for a point. Its vertical axis is the target's up. */
export class PointSpring {
  readonly value = new Vector3()
  /** From the goal to the value. */
  readonly lag = new Vector3()
  smoothTime = 0
  /** Seconds added to that along the world's up. */
  verticalExtra = 0
  longestLag = Infinity
  readonly #goal = new Vector3()
  readonly #x = new Spring()
  readonly #y = new Spring()
  readonly #z = new Spring()

  constructor(smoothTime = 0) {
    this.smoothTime = smoothTime
  }

  /** Moves the value and its goal together, with no easing. */
  shift(by: Vector3): void {
    this.value.add(by)
    this.#goal.add(by)
  }

  /** Moves the value away from its goal, to ease back from there. It overwrites `by`. */
  displace(by: Vector3, { target }: RigContext): void {
    const { x, y, z } = target.toLevel(by)
    this.#x.value += x
    this.#y.value += y
    this.#z.value += z
  }

  /** Moves `point` by the lag, softly held to less than `longestLag`. */
  addLag(point: Vector3): void {
    const { x, y, z } = this.lag
    const share = 1 / Math.sqrt(1 + (x * x + y * y + z * z) / this.longestLag ** 2)
    point.x += x * share
    point.y += y * share
    point.z += z * share
  }

  follow(goal: Vector3, context: RigContext): Vector3 {
    const { horizon, tilted } = context.target
    const x = this.#x
    const y = this.#y
    const z = this.#z
    const travel = this.lag.subVectors(goal, this.#goal)
    if (tilted) travel.applyQuaternion(toLevel.copy(horizon).invert())
    x.next = travel.x
    y.next = travel.y
    z.next = travel.z
    x.smoothTime = z.smoothTime = this.smoothTime
    y.smoothTime = this.smoothTime + this.verticalExtra
    trail(x, context)
    trail(y, context)
    trail(z, context)
    this.lag.x = x.value
    this.lag.y = y.value
    this.lag.z = z.value
    if (tilted) this.lag.applyQuaternion(horizon)
    this.#goal.copy(goal)
    return this.value.addVectors(goal, this.lag)
  }
}

/** Steps a spring, then measures it from its goal, so that its state survives a turn of the axes. */
function trail(spring: Spring, tick: Tick): void {
  spring.step(tick)
  spring.value -= spring.goal
  spring.goal = 0
}
