import { MathUtils } from 'three'
import type { Tick } from './spring.js'
import { CUT, type Transition } from './transition.js'

/** One more takes over the weight of the lightest, which by then is too little to see. */
const MAX_LAYERS = 32
const QUICKEST_RETURN = 0.25
const INSTANT = 1e-6

export class Layer<Item> {
  readonly item: Item
  weight = 0
  /** This layer's part of itself and all before it: what to mix it in by, going through the layers in order. */
  share = 0
  /** The weight, and its rate of change, when the present fade began. */
  start = 0
  rate = 0
  /** How long the weight keeps that rate. It is never long enough to take the weight below zero. */
  coastTime = 1

  constructor(item: Item) {
    this.item = item
  }
}

/**
 * Weights that hand over from one item to the next. However often a fade is interrupted, each weight keeps its
 * value and its rate of change, and each item has one layer.
 */
export class Crossfade<Item> {
  /** Oldest first. The order is stable, because a mix of poses depends on it. */
  readonly layers: Layer<Item>[] = []
  duration = 0
  #elapsed = 0
  #easing = CUT.easing
  #goal: Item | undefined

  get fading(): boolean {
    return this.layers.length > 1
  }

  get progress(): number {
    return this.fading ? this.#elapsed / this.duration : 1
  }

  /** Going back to an item that still has weight takes only the part of `duration` that it lacks. */
  fadeTo(item: Item, { duration, easing }: Transition): void {
    const { layers } = this
    this.#keepMomentum()
    let incoming = layers.find((layer) => layer.item === item)
    if (!incoming) {
      incoming = new Layer(item)
      if (layers.length === MAX_LAYERS) {
        const lightest = layers.reduce((a, b) => (a.start <= b.start ? a : b))
        layers.splice(layers.indexOf(lightest), 1)
        incoming.start = lightest.start
        incoming.rate = lightest.rate
      }
      layers.push(incoming)
    }
    this.duration = Math.max(duration * (1 - incoming.start), Math.min(duration, QUICKEST_RETURN))
    this.#elapsed = 0
    this.#easing = easing
    this.#goal = item
    for (const layer of layers) {
      layer.coastTime =
        Math.min(this.duration / 6, layer.rate < 0 ? layer.start / -layer.rate : Infinity) || INSTANT
    }
    if (duration === 0 || !this.fading) this.finish()
    else this.#weigh()
  }

  step(tick: Tick): void {
    if (!this.fading) return
    this.#elapsed += tick.dt
    if (this.#elapsed > this.duration - INSTANT) return this.finish()
    tick.settled = false
    this.#weigh()
  }

  finish(): void {
    const last = this.layers.find((layer) => layer.item === this.#goal)
    if (!last) return
    last.weight = last.share = 1
    this.layers.splice(0, Infinity, last)
  }

  #keepMomentum(): void {
    const before = this.layers.map((layer) => layer.weight)
    this.#elapsed += INSTANT
    if (this.fading) this.#weigh()
    this.layers.forEach((layer, i) => {
      layer.start = before[i]
      layer.rate = (layer.weight - before[i]) / INSTANT
    })
  }

  #weigh(): void {
    const { layers } = this
    const eased = MathUtils.clamp(this.#easing(this.#elapsed / this.duration) || 0, 0, 1)
    let total = 0
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i]
      const coasted = layer.rate * layer.coastTime * (1 - Math.exp(-this.#elapsed / layer.coastTime))
      total += layer.weight = Math.max(layer.start + coasted, 0)
    }
    let sum = 0
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i]
      sum += layer.weight = (layer.weight / total) * (1 - eased) + (layer.item === this.#goal ? eased : 0)
      layer.share = sum > 0 ? layer.weight / sum : 1
    }
  }
}
