import { Quaternion, Vector3 } from 'three'
import type { RigContext } from '../context.js'
import type { Director } from '../direction/director.js'
import { Spring } from '../motion/spring.js'
import { between, nonNegative, number, optional, positive, type Props, readProps, vector3 } from '../props.js'
import type { Shot } from '../shot.js'
import { Noise } from './noise.js'
import { type Stage, STAGE_ORDER } from './stage.js'

export interface ShakeOptions {
  /** Seconds to die away. By default 0.8, or 0.35 for a kick. */
  duration?: number
  /** Swings a second. */
  frequency: number
  /** One push instead of noise: rightwards, upwards and backwards, as the camera sees it. */
  kick?: Vector3
  /** Where in the world it comes from. It weakens with the subject's distance from there. */
  source?: Vector3
  /** Metres from `source` at which nothing is left of it. */
  radius: number
  /** Picks another pattern of noise. */
  seed: number
}

const shakeProps = {
  duration: optional(positive()),
  frequency: positive(18),
  kick: optional(vector3()),
  source: optional(vector3()),
  radius: positive(30),
  seed: number(0),
}

interface Impulse extends ShakeOptions {
  duration: number
  strength: number
  age: number
}

/** At full strength: how far the picture moves, in half-screens; its roll; and how far the eye moves, in metres. */
const SWAY = 0.14
const ROLL = 0.05
const TRAVEL = 0.12
/** Seconds to reach full strength, so that nothing jumps. */
const ATTACK = 0.04
const HANDHELD = { frequency: 0.9, strength: 0.3, smoothTime: 0.3 }
/** One more takes the place of the oldest. */
const MOST_IMPULSES = 32

const turn = /* @__PURE__ */ new Quaternion()
const travel = /* @__PURE__ */ new Vector3()

/** Shakes the picture. Each shake is a function of its age alone, so every frame rate shows the same one. */
export class Shake implements Stage {
  readonly order = STAGE_ORDER.shake
  readonly #director: Director
  readonly #impulses: Impulse[] = []
  readonly #noise = new Noise(4)
  /** Rightwards, upwards, backwards and roll, where 1 is full strength. */
  readonly #offset = new Float64Array(4)
  readonly #handheld = new Spring()
  #handheldAge = 0
  /** What is left of earlier shakes, which makes a new one stronger. */
  #trauma = 0

  constructor(director: Director) {
    this.#director = director
  }

  /** `strength` is from 0 to 1, and counts squared: a small knock is slight, and several in a row add up. */
  add(strength: number, options: Props<ShakeOptions> = {}): void {
    const read = readProps<ShakeOptions>(shakeProps, options, 'shake: ')
    const duration = read.duration ?? (read.kick ? 0.35 : 0.8)
    // A strength is often worked out from damage or speed, so too much of it is no error.
    const wanted = Number.isNaN(strength)
      ? 0
      : between(undefined, -Infinity, Infinity)(strength, 'shake: strength')
    if (wanted <= 0) return
    if (this.#impulses.push({ ...read, duration, strength: Math.min(wanted, 1), age: 0 }) > MOST_IMPULSES)
      this.#impulses.shift()
    this.#director.wake()
  }

  /** Adds steady noise, as of a camera held by hand, until the returned function is called. */
  hold(strength: number): () => void {
    const change = (by: number): void => {
      this.#handheld.goal = Math.round(1e6 * (this.#handheld.goal + by)) / 1e6
      this.#director.wake()
    }
    change(nonNegative()(strength, 'useCameraShake: handheld'))
    return () => change(-strength)
  }

  prepare(context: RigContext): void {
    const impulses = this.#impulses
    let kept = 0
    for (let i = 0; i < impulses.length; i++) {
      impulses[i].age += context.dt
      if (impulses[i].age < impulses[i].duration) impulses[kept++] = impulses[i]
    }
    while (impulses.length > kept) impulses.pop()
    if (kept > 0) context.settled = false
  }

  apply(shot: Shot, context: RigContext): void {
    const handheld = this.#handheld
    if (this.#impulses.length === 0 && !handheld.goal && !handheld.value) return
    if (!(context.settings.shakeScale > 0)) return
    this.#offset.fill(0)
    this.#trauma = 0
    for (let i = 0; i < this.#impulses.length; i++) this.#addImpulse(this.#impulses[i], shot)
    if (handheld.goal || handheld.value) this.#addHandheld(context)
    this.#move(shot, context)
  }

  #addImpulse(impulse: Impulse, shot: Shot): void {
    const { age, duration, kick, source } = impulse
    const offset = this.#offset
    const rise = Math.min(age / Math.min(ATTACK, duration / 4), 1)
    let strength = impulse.strength * rise * rise * (3 - 2 * rise) * (1 - age / duration)
    if (source) {
      const { x, y, z } = travel.subVectors(source, shot.framed ? shot.subject : shot.position)
      strength *= Math.max(1 - Math.sqrt(x * x + y * y + z * z) / impulse.radius, 0)
    }
    if (kick) {
      strength *= 1 - age / duration
      offset[0] += kick.x * strength
      offset[1] += kick.y * strength
      offset[2] += kick.z * strength
      return
    }
    const before = this.#trauma
    this.#trauma = Math.min(before + strength, 1)
    this.#noise.seed = impulse.seed
    this.#noise.phase = age * impulse.frequency
    const noise = this.#noise.sample()
    for (let i = 0; i < 4; i++) offset[i] += noise[i] * (this.#trauma * this.#trauma - before * before)
  }

  #addHandheld(context: RigContext): void {
    const handheld = this.#handheld
    handheld.next = handheld.goal
    handheld.smoothTime = HANDHELD.smoothTime
    handheld.step(context)
    this.#handheldAge += context.dt
    this.#noise.seed = 0
    this.#noise.phase = this.#handheldAge * HANDHELD.frequency
    const noise = this.#noise.sample()
    for (let i = 0; i < 4; i++) this.#offset[i] += noise[i] * handheld.value * HANDHELD.strength
    context.settled = false
  }

  /** A perspective view turns and a flat one slides, by the same part of the screen whatever the lens. */
  #move({ lens, position, quaternion }: Shot, { settings }: RigContext): void {
    const offset = this.#offset
    const deep = settings.shakeScale * (1 - lens.flatness)
    const slide = TRAVEL * deep + (settings.shakeScale * lens.flatness * SWAY * lens.viewHeight) / 2
    const halfTurn = (SWAY * deep * Math.tan(lens.fov * (Math.PI / 360))) / 2
    travel.x = offset[0] * slide
    travel.y = offset[1] * slide
    travel.z = offset[2] * TRAVEL * deep
    position.add(travel.applyQuaternion(quaternion))

    const pitch = offset[1] * halfTurn
    const yaw = -offset[0] * halfTurn
    const roll = (offset[3] * ROLL * deep) / 2
    const w = 1 / Math.sqrt(1 + pitch * pitch + yaw * yaw + roll * roll)
    quaternion.multiply(turn.set(pitch * w, yaw * w, roll * w, w))
  }
}
