import { Spring, type Tick } from './spring.js'

type Numbers = Record<string, number>

const GLIDE_TIME = 0.12

/** Eases options from their old values to their new ones, so that no rig has to. */
export class Glide {
  #moving: { path: string; owner: Numbers; key: string; spring: Spring }[] = []

  /** Winds the named numbers and vectors of `next` back to where they are in `current`, to ease from there. */
  start(current: object, next: object, keys: readonly string[]): void {
    const before = this.#moving
    this.#moving = []
    const visit = (from: Numbers, owner: Numbers, key: string, path: string): void => {
      const [was, goal]: unknown[] = [from[key], owner[key]]
      if (was && goal && typeof was === 'object' && typeof goal === 'object') {
        for (const axis of Object.keys(goal)) visit(was as Numbers, goal as Numbers, axis, `${path}.${axis}`)
      } else if (was !== goal && Number.isFinite(was) && Number.isFinite(goal)) {
        const spring = before.find((entry) => entry.path === path)?.spring ?? new Spring()
        spring.goal = owner[key]
        spring.value = owner[key] = from[key]
        this.#moving.push({ path, owner, key, spring })
      }
    }
    for (const key of keys) visit(current as Numbers, next as Numbers, key, key)
  }

  step(tick: Tick): void {
    for (let i = this.#moving.length; i--;) {
      const { owner, key, spring } = this.#moving[i]
      owner[key] = spring.follow(spring.goal, GLIDE_TIME, tick)
      if (spring.value === spring.goal) this.#moving.splice(i, 1)
    }
  }
}
