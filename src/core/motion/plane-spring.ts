import { Vector2 } from 'three'
import { Spring, type Tick } from './spring.js'

/** A `Spring` for a point in a plane. */
export class PlaneSpring {
  readonly value = new Vector2()
  smoothTime = 0
  readonly #x = new Spring()
  readonly #y = new Spring()

  /** Moves the value away from its goal, to ease back from there. */
  displace({ x, y }: Vector2): void {
    this.#x.value += x
    this.#y.value += y
  }

  /** Moves the goal at the start of the next frame, not during it. */
  stepGoal({ x, y }: Vector2): void {
    this.#x.goal += x
    this.#y.goal += y
  }

  /** Moves the value and its goal together, with no easing. */
  shift(by: Vector2): void {
    this.displace(by)
    this.stepGoal(by)
  }

  /** Takes `by` off the goal, and drops any speed that way, which would carry the value past it. */
  brake({ x, y }: Vector2): void {
    const speed = Math.max(this.#x.velocity * x + this.#y.velocity * y, 0) / (x * x + y * y + 1e-30)
    this.#x.goal -= x
    this.#y.goal -= y
    this.#x.velocity -= speed * x
    this.#y.velocity -= speed * y
  }

  /** Stops at a point. */
  rest(at: Vector2): void {
    this.value.copy(at)
    this.#x.value = this.#x.goal = at.x
    this.#y.value = this.#y.goal = at.y
    this.#x.velocity = this.#y.velocity = 0
  }

  follow(goal: Vector2, tick: Tick): Vector2 {
    this.#x.next = goal.x
    this.#y.next = goal.y
    this.#x.smoothTime = this.#y.smoothTime = this.smoothTime
    this.#x.step(tick)
    this.#y.step(tick)
    this.value.x = this.#x.value
    this.value.y = this.#y.value
    return this.value
  }
}
