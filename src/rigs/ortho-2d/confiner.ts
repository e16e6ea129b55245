import { type Box2, Vector2 } from 'three'
import { Polygon } from '../../core/aiming/polygon.js'
import { PlaneSpring } from '../../core/motion/plane-spring.js'
import type { Tick } from '../../core/motion/spring.js'
import { Causes, Leap } from './leap.js'
import { PolygonFit } from './polygon-fit.js'

/** Seconds by which the view trails a change of room. */
const SCROLL_TIME = 0.22
/** Round a corner, that falls to this as the subject nears the edge of the screen, to be round before it gets there. */
const HURRIED_TIME = 0.1
/** A scroll that keeps less than this share of its step by sliding along a wall has no way round. */
const STUCK = 1e-4

const ORIGIN = /* @__PURE__ */ new Vector2()
const step = /* @__PURE__ */ new Vector2()
const slid = /* @__PURE__ */ new Vector2()

function fitInBox(centre: Vector2, half: Vector2, { min, max }: Box2): void {
  const reachX = Math.min(half.x, (max.x - min.x) / 2)
  const reachY = Math.min(half.y, (max.y - min.y) / 2)
  centre.x = Math.max(min.x + reachX, Math.min(centre.x, max.x - reachX))
  centre.y = Math.max(min.y + reachY, Math.min(centre.y, max.y - reachY))
}

/**
 * Keeps a moving view inside bounds. Where its place leaps, at a door, a corner or a new room, it scrolls there.
 * Set the fields, then call.
 */
export class Confiner extends Causes {
  readonly #goalLeap = new Leap()
  readonly #viewLeap = new Leap()
  readonly #scroll = new PlaneSpring()
  #polygonFit: PolygonFit | undefined
  #sliding = false
  /** The last frame's centre, and the subject and the half size that it had. */
  readonly #shown = new Vector2()
  readonly #shownSubject = new Vector2()
  readonly #shownHalf = new Vector2()

  /**
   * Moves a centre so that the view is inside the bounds, or centred where it is too large to be.
   * Returns whether they are a polygon that it fits in.
   */
  confine(centre: Vector2): boolean {
    const { half, bounds } = this
    if (bounds instanceof Polygon)
      return (this.#polygonFit ??= new PolygonFit()).fit(centre, half, bounds, this.subject)
    if (bounds) fitInBox(centre, half, bounds)
    return false
  }

  /**
   * While nothing moves, lets a confined goal go only nearer to the ideal. A dead zone and a nook could otherwise
   * send it back and forth for ever.
   */
  steady(goal: Vector2, ideal: Vector2): void {
    const { causes, place } = this.#goalLeap
    if (causes.equals(this) && goal.distanceToSquared(ideal) > place.distanceToSquared(ideal))
      goal.copy(place)
  }

  /** Makes `trail` take any leap of its confined goal at once, so that the scroll does not wait for it. */
  carry(trail: PlaneSpring, goal: Vector2): void {
    const leap = this.#goalLeap.measure(goal, this)
    trail.shift(leap)
    this.#viewLeap.causes.drive.add(leap)
  }

  /** As `confine`, once a frame, with no jump. */
  hold(centre: Vector2, tick: Tick): void {
    const scroll = this.#scroll
    const { place } = this.#viewLeap
    this.confine(centre)
    scroll.displace(this.#viewLeap.measure(centre, this).negate())
    scroll.smoothTime = SCROLL_TIME
    if (this.#sliding) {
      const { x, y } = step.subVectors(this.subject, this.#shown).divide(this.half)
      const room = 1 - Math.max(Math.abs(x), Math.abs(y))
      scroll.smoothTime = Math.max(HURRIED_TIME, Math.min(room / 2, SCROLL_TIME))
    }
    this.#sliding = false
    const offset = scroll.follow(ORIGIN, tick)
    if (offset.x !== 0 || offset.y !== 0) {
      this.#keepSubject(centre.add(offset))
      this.#slide(centre)
      scroll.displace(step.subVectors(centre, place).sub(offset))
    }
    this.#shown.copy(centre)
    this.#shownSubject.copy(this.subject)
    this.#shownHalf.copy(this.half)
  }

  /** Hurries a scroll that the subject would outrun. */
  #keepSubject(centre: Vector2): void {
    const { x, y } = this.subject
    const { place } = this.#viewLeap
    const before = step.subVectors(this.#shownSubject, this.#shown)
    const reachX = Math.max(this.half.x, Math.abs(before.x), Math.abs(x - place.x))
    const reachY = Math.max(this.half.y, Math.abs(before.y), Math.abs(y - place.y))
    centre.x = Math.max(x - reachX, Math.min(centre.x, x + reachX))
    centre.y = Math.max(y - reachY, Math.min(centre.y, y + reachY))
  }

  /** Takes a scroll round a corner. One that has left the polygon, or has no way round, goes straight. */
  #slide(centre: Vector2): void {
    const { half } = this
    if (!this.confine(slid.copy(centre))) return
    const { x, y } = step.subVectors(centre, this.#shown).divide(half)
    const length = Math.sqrt(x * x + y * y)
    const grown = Math.abs(1 - this.#shownHalf.x / half.x) + Math.abs(1 - this.#shownHalf.y / half.y)
    const pushed = Math.sqrt(((slid.x - centre.x) / half.x) ** 2 + ((slid.y - centre.y) / half.y) ** 2)
    step.subVectors(slid, this.#shown).divide(half)
    if (pushed > length + grown || step.x * x + step.y * y <= STUCK * length * length) return
    this.#sliding = pushed > 1e-9
    centre.copy(slid)
  }
}
