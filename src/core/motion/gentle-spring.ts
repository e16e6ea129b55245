import { Spring, type Tick } from './spring.js'

/** Two springs in a row. When its goal steps it gathers speed gradually, where one spring would start with a jolt. */
export class GentleSpring {
  value = 0
  /** It steps at the start of the frame. */
  goal = 0
  /** Seconds by which it trails the goal. */
  smoothTime = 0.5
  readonly #first = new Spring()
  readonly #second = new Spring()

  /** Moves the value away from the goal, to ease back from there. */
  displace(by: number): void {
    this.#first.value += by
    this.#second.shift(by)
  }

  step(tick: Tick): void {
    const first = this.#first
    const second = this.#second
    first.goal = first.next = this.goal
    first.smoothTime = second.smoothTime = this.smoothTime / 2
    first.step(tick)
    second.next = first.value
    second.step(tick)
    this.value = second.value
  }
}
