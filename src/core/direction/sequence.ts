import type { RigContext } from '../context.js'
import type { Transition } from '../motion/transition.js'
import type { Director } from './director.js'
import type { Gate } from './gate.js'
import { Watchers } from './watchers.js'

/** `"stopped"` is a sequence that was unmounted, made inactive or started again. */
export type SequenceEnd = 'finished' | 'skipped' | 'stopped'

export interface SequenceHandle {
  readonly playing: boolean
  readonly paused: boolean
  /** Which child is on. -1 while it is not playing. */
  readonly index: number
  /** Starts from the first child. Resolves when the game's camera is handed control again. */
  play(): Promise<SequenceEnd>
  /** Freezes the picture. */
  pause(): void
  resume(): void
  /** Goes on to the next child. */
  next(): void
  /** Ends it now, even if it loops. */
  skip(): void
}

export interface SequenceOptions {
  /** How many steps there are. */
  length: number
  /** Seconds on each step once its blend is over. Undefined is the default. */
  holds: readonly (number | undefined)[]
  blend?: Transition
  loop: boolean
  onStep?: (index: number) => void
  onEnd?: (end: SequenceEnd) => void
}

const DEFAULT_HOLD = 2

/** Gives the screen to the cameras behind each of its gates in turn, over any priority. */
export class Sequence implements SequenceHandle {
  options: SequenceOptions = { length: 0, holds: [], loop: false }
  paused = false
  index = -1
  readonly #director: Director
  readonly #gates: Gate[] = []
  #elapsed = 0
  /** Whether this step has had a frame. Only then are its blend and its camera known. */
  #shown = false
  /** Seconds that this step lasts in all. */
  #stay = NaN
  #finish: ((end: SequenceEnd) => void) | null = null

  constructor(director: Director) {
    this.#director = director
  }

  get playing(): boolean {
    return this.index >= 0
  }

  gate(step: number): Gate {
    const blend = (): Transition | undefined => this.options.blend
    return (this.#gates[step] ??= { standing: () => (step === this.index ? 'forced' : 'shut'), blend })
  }

  readonly play = (): Promise<SequenceEnd> => {
    this.stop()
    const leave = this.#director.stage(Watchers).add(this)
    return new Promise((resolve) => {
      this.#finish = (end) => {
        leave()
        resolve(end)
      }
      this.#elapsed = 0
      this.#goTo(0)
    })
  }

  readonly pause = (): void => void (this.paused = this.playing)

  readonly resume = (): void => {
    this.paused = false
    this.#director.wake()
  }

  readonly next = (): void => {
    this.#elapsed = 0
    this.paused = false
    if (this.playing) this.#goTo(this.index + 1)
  }

  readonly skip = (): void => this.#end('skipped')

  stop(): void {
    this.#end('stopped')
  }

  prepare(context: RigContext): void {
    if (this.paused) return void (context.dt = 0)
    context.settled = false
    if (this.#shown) this.#advance()
    this.#shown = true
    this.#elapsed += context.dt
  }

  #advance(): void {
    const { live, blending } = this.#director
    const hold = this.options.holds[this.index]
    const busy = hold === undefined && Boolean(live?.rig.busy)
    if (Number.isNaN(this.#stay)) this.#stay = (blending?.duration ?? 0) + (hold ?? (busy ? 0 : DEFAULT_HOLD))
    if (busy) this.#stay = Math.max(this.#stay, this.#elapsed)
    if (busy || this.#elapsed < this.#stay - 1e-9) return
    // What is overdue is carried over, so that the whole takes as long at any frame rate.
    this.#elapsed -= this.#stay
    this.#goTo(this.index + 1)
  }

  #goTo(index: number): void {
    const { length, loop, onStep } = this.options
    if (index >= length && !(loop && length > 0)) return this.#end('finished')
    this.index = index % length
    this.#shown = false
    this.#stay = NaN
    const { live } = this.#director
    // A camera that rides begins its ride on going live, so it has to leave first.
    if (live?.rig.busy !== undefined && live.gates.includes(this.gate(this.index))) this.#director.stop()
    this.#director.review()
    onStep?.(this.index)
  }

  #end(end: SequenceEnd): void {
    const finish = this.#finish
    if (!finish) return
    this.#finish = null
    this.index = -1
    this.paused = false
    this.#director.review()
    finish(end)
    if (end !== 'stopped') this.options.onEnd?.(end)
  }
}
