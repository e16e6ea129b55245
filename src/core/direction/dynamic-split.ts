import { Quaternion, Vector2, Vector3 } from 'three'
import { wrapAngle } from '../angles.js'
import { Blend } from '../motion/blend.js'
import { Spring, type Tick } from '../motion/spring.js'
import { Shot } from '../shot.js'
import { Boom } from '../walls/boom.js'
import type { Director } from './director.js'

/** One view holds both until each is this far from the middle: across, in half screens, and in depth, of the distance. */
const SHARED = { across: 0.42, deep: 0.3 }
/** Once apart, each is this many times as far from the middle. */
const APART = 1.2
/** The cameras have their own directions and lenses back when the players are this many times as far apart. */
const INDEPENDENT = 2.6
/** Seconds by which the divider trails the players' bearing, which flips when one passes right behind the other. */
const TURN_TIME = 0.06
/** Views that differ by this part of the screen have a divider of full width. */
const CLEARLY_TWO = 0.1
const HALFWAY = { share: 0.5 }

const between = /* @__PURE__ */ new Vector3()
const offset = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()

/** A shot's distance to its subject, and half its height there. */
class Scale {
  distance = 0.5
  half = 0.5

  measure({ position, subject, lens }: Shot): void {
    const { x, y, z } = offset.subVectors(position, subject)
    this.distance = Math.sqrt(x * x + y * y + z * z) + 1e-6
    this.half = lens.flatness ? lens.viewHeight / 2 : this.distance * Math.tan(lens.fov * (Math.PI / 360))
  }
}

const scale = /* @__PURE__ */ new Scale()

const arcing = (): Blend => Object.assign(new Blend(), { arcs: true })

class Side {
  readonly own = new Shot()
  readonly ownAim = new Shot()
  readonly blend = arcing()
  readonly boom = new Boom()
  /** Whether the other player lies along the divider's normal (1) or against it (-1). */
  readonly sign: number

  constructor(sign: number) {
    this.sign = sign
  }

  /** A paused director does not rewrite its shots, so they have been moved already. */
  read({ paused, shot, aim }: Director): void {
    if (paused && this.own.framed) return
    this.ownAim.copy(aim)
    this.own.copy(shot).framed = true
    if (!shot.framed) this.own.subject.copy(shot.position)
  }
}

/**
 * Makes two players' shots the same shot while they are close. As they part, each shot moves off with its player,
 * and shows them on their own side of a line through the middle of the screen.
 */
export class DynamicSplit {
  /** From 0, where the two shots are one, to 1. */
  openness = 0
  /** A unit vector on screen, rightwards and upwards, from the first player's side to the second's. */
  readonly normal = new Vector2(1, 0)
  readonly #sides = [new Side(1), new Side(-1)]
  readonly #middle = new Shot()
  readonly #middleBlend = arcing()
  readonly #bearing = new Spring()
  readonly #tick: Tick = { dt: 0, snap: true, settled: true }
  /** How much of the other's direction and lens each shot takes: half, while they are one. */
  readonly #mix = { share: 0.5 }
  /** The part of the way to the other player that each shot moves. */
  #lean = 0.5

  /** Changes the directors' shots, after both have been updated. Returns whether it has come to rest. */
  update(first: Director, second: Director): boolean {
    const sides = this.#sides
    const tick = this.#tick
    tick.dt = Math.max(first.context.dt, second.context.dt)
    tick.snap = first.context.snap || second.context.snap
    tick.settled = true
    sides[0].read(first)
    sides[1].read(second)
    this.#measure()
    this.#move(first, sides[0], sides[1])
    this.#move(second, sides[1], sides[0])
    this.#moveAim(first, sides[0], sides[1])
    this.#moveAim(second, sides[1], sides[0])

    const { x, y, z } = offset.subVectors(first.shot.position, second.shot.position)
    const gap = Math.sqrt(x * x + y * y + z * z) / scale.half / CLEARLY_TWO
    this.openness = gap < 1e-6 ? 0 : Math.min(gap + 1 - 2 * this.#mix.share, 1)
    return tick.settled
  }

  /** Writes `between`, from the first player to the second in the axes of the shared view, and what follows from it. */
  #measure(): void {
    const first = this.#sides[0].own
    const second = this.#sides[1].own
    const middle = this.#middle.copy(first)
    const bearing = this.#bearing
    this.#middleBlend.mix(middle, second, HALFWAY)
    scale.measure(middle)
    between.subVectors(second.subject, first.subject).applyQuaternion(turn.copy(middle.quaternion).invert())
    const x = between.x / (scale.half * middle.lens.aspect * SHARED.across)
    const y = between.y / (scale.half * SHARED.across)
    const z = (between.z * (1 - middle.lens.flatness)) / (scale.distance * SHARED.deep)
    const strain = Math.max(Math.sqrt(x * x + y * y + z * z) / 2, 1)
    const parted = Math.min((strain - 1) / (INDEPENDENT - 1), 1)
    this.#mix.share = (1 - parted * parted * (3 - 2 * parted)) / 2
    this.#lean = (1 + (APART - 1) * Math.tanh((strain - 1) / (APART - 1))) / strain / 2

    bearing.next = bearing.goal + wrapAngle(Math.atan2(between.y, between.x) - bearing.goal)
    bearing.smoothTime = TURN_TIME * Number(strain > 1)
    bearing.step(this.#tick)
    this.normal.x = Math.cos(bearing.value)
    this.normal.y = Math.sin(bearing.value)
  }

  /** Movement keys and the crosshair go by what is shown. */
  #moveAim({ aim, shot }: Director, side: Side, other: Side): void {
    side.blend.mix(aim.copy(side.ownAim), other.ownAim, this.#mix)
    aim.subject.copy(side.ownAim.subject)
    aim.position.subVectors(shot.position, side.own.position).add(side.ownAim.position)
  }

  #move({ shot, walls, live }: Director, side: Side, other: Side): void {
    const { normal } = this
    const together = 2 * this.#mix.share
    side.blend.mix(shot.copy(side.own), other.own, this.#mix)
    scale.measure(shot)
    shot.position.add(side.own.subject).sub(shot.subject)
    shot.subject.copy(side.own.subject)

    const lean = side.sign * together * this.#lean
    const reach =
      (APART * SHARED.across * scale.half) / Math.sqrt((normal.x / shot.lens.aspect) ** 2 + normal.y ** 2)
    const aside = side.sign * (1 - together) * reach
    offset.x = between.x * lean + normal.x * aside
    offset.y = between.y * lean + normal.y * aside
    offset.z = between.z * lean
    shot.position.add(offset.applyQuaternion(shot.quaternion))

    if (!walls || !live?.common.collide || shot.lens.flatness) return
    walls.prober.use(shot.lens)
    walls.prober.sweep.ignore = live.target.body
    side.boom.update(shot.subject, shot.position, walls.prober, this.#tick)
  }
}
