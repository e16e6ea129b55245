import { Vector3 } from 'three'
import { FramedAim, type FramedAimOptions } from '../../core/aiming/framed-aim.js'
import { framingProps } from '../../core/aiming/framing.js'
import { Angles, wrapAngle } from '../../core/angles.js'
import type { RigContext } from '../../core/context.js'
import { PointSpring, Spring } from '../../core/motion/spring.js'
import {
  boolean,
  callback,
  nonNegative,
  number,
  oneOf,
  optional,
  orCallback,
  sameOptions,
  vector3,
} from '../../core/props.js'
import type { Rig, RigDefinition } from '../../core/rig.js'
import type { Shot } from '../../core/shot.js'
import { type Path, pathProp, Track } from './track.js'

export interface RailOptions extends FramedAimOptions {
  path: Path
  /** Joins the last of a list of points to the first. A ride on a closed rail goes round for ever. */
  closed: boolean
  /** Where to be, from 0 to 1 of the rail's length; or a function that is asked every frame. */
  progress?: number | (() => number)
  /** Metres a second, from `progress` or else the start, each time that it goes live. With neither, the camera keeps nearest its target. */
  speed?: number
  /** Metres along the rail, past the point nearest the target. Negative trails it. */
  lead: number
  /** `"rail"` looks the way that the rail goes. */
  facing: 'target' | 'rail'
  /** Seconds by which the camera trails its place on the rail, and its target. 0 is rigid. */
  smoothTime: number
  /** Called when a ride at a `speed` reaches the end. */
  onEnd?: () => void
}

/** Metres a second, beyond twice the target's own, at which it rides to a nearer stretch. */
const CATCH_UP_SPEED = 12
/** With reduced motion, a ride is shown as stills of this many seconds. */
const STILL_TIME = 2.5
/** Radians a second. Only a corner, or a rail that goes straight up, asks for more. */
const FASTEST_TURN = 6

const RELAY_TIME = 0.25
const DEFAULT_PATH = [
  [-20, 4, 8],
  [20, 4, 8],
]

const ORIGIN = /* @__PURE__ */ new Vector3()
const tangent = /* @__PURE__ */ new Vector3()
const before = /* @__PURE__ */ new Vector3()
const wanted = /* @__PURE__ */ new Angles()

class Rail implements Rig<RailOptions> {
  busy = false
  #options: RailOptions
  #track: Track
  readonly #place = new Spring()
  /** Takes up the step to a new path, and lets it out gently. */
  readonly #slack = new PointSpring(RELAY_TIME)
  readonly #head = new PointSpring()
  readonly #aim = new FramedAim()
  readonly #heading = new Angles()
  #nearest = 0
  /** Where a ride began, and the metres since. */
  #start = NaN
  #ridden = 0

  constructor(options: RailOptions) {
    this.#options = options
    this.#track = new Track(options.path, options.closed)
  }

  update(shot: Shot, options: RailOptions, context: RigContext): void {
    const relaid = options !== this.#options && this.#relay(options)
    const place = this.#place
    if (options.speed !== undefined) this.#ride(options, context)
    else this.#follow(options, context)
    this.#track.at = place.value

    before.copy(shot.position).sub(this.#slack.lag)
    this.#track.read(shot.position, tangent)
    if (relaid) this.#slack.displace(before.sub(shot.position), context)
    shot.position.add(this.#slack.follow(ORIGIN, context))

    shot.framed = options.facing === 'target'
    if (!shot.framed) return this.#faceOnwards(shot, options, context)
    this.#head.smoothTime = options.smoothTime
    const head = this.#head.follow(context.target.pivot(options.pivot, shot.subject), context)
    if (options.lookAt) shot.subject.copy(options.lookAt)
    this.#aim.update(shot, options, context, head)
  }

  #relay(options: RailOptions): boolean {
    const { path, closed } = this.#options
    this.#options = options
    if (sameOptions(path, options.path) && closed === options.closed) return false
    const { length } = this.#track
    this.#track = new Track(options.path, options.closed)
    const stretch = this.#track.length / length
    this.#place.shift(this.#place.value * (stretch - 1))
    this.#nearest *= stretch
    this.#start *= stretch
    this.#ridden *= stretch
    return true
  }

  #ride({ speed = 0, progress, onEnd }: RailOptions, context: RigContext): void {
    const { length, closed } = this.#track
    const place = this.#place
    // One that comes back while it is still on screen goes on from where it is.
    if (context.snap && (context.entering || Number.isNaN(this.#start))) {
      const given = (typeof progress === 'function' ? progress() : progress) ?? NaN
      this.#start = length * (Number.isFinite(given) ? given : Number(speed < 0))
      this.#ridden = 0
      this.busy = context.entering
    } else this.#ridden += speed * context.dt
    const start = this.#start
    if (!closed) this.#ridden = Math.max(Math.min(this.#ridden, length - start), -start)
    const arrived = !closed && this.#ridden === (speed < 0 ? -start : length - start)

    const still = Math.abs(speed) * STILL_TIME
    const stills = context.settings.reducedMotion && speed !== 0
    const at = start + (stills ? Math.trunc(this.#ridden / still) * still : this.#ridden)
    if (stills && at !== place.value) context.snap = true
    place.value = place.goal = this.#nearest = at
    const ends = this.busy && arrived
    this.busy = !arrived && !closed && speed !== 0
    if (!arrived && speed !== 0) context.settled = false
    if (ends) onEnd?.()
  }

  #follow({ progress, lead, smoothTime }: RailOptions, context: RigContext): void {
    const track = this.#track
    const place = this.#place
    this.busy = false
    if (progress === undefined) {
      this.#keepNearest(context)
      place.next = this.#nearest + lead
    } else {
      const given = typeof progress === 'function' ? progress() : progress
      if (Number.isFinite(given)) place.next = given * track.length
      // On a closed rail, a progress that wraps from 1 to 0 goes on.
      if (track.closed) place.next -= track.length * Math.round((place.next - place.goal) / track.length)
      if (typeof progress === 'number') place.goal = place.next
    }
    if (!track.closed) place.next = Math.max(Math.min(place.next, track.length), 0)
    place.smoothTime = smoothTime
    place.step(context)
    this.#start = place.value
    this.#ridden = 0
  }

  #keepNearest(context: RigContext): void {
    const track = this.#track
    const { position, velocity } = context.target
    track.at = this.#nearest
    track.findNearest(position, context.snap)
    const speed = Math.sqrt(velocity.x ** 2 + velocity.y ** 2 + velocity.z ** 2)
    const furthest = (CATCH_UP_SPEED + 2 * speed) * context.dt
    const gap = track.at - this.#nearest
    if (context.snap || Math.abs(gap) <= furthest) this.#nearest = track.at
    else {
      this.#nearest += Math.sign(gap) * furthest
      context.settled = false
    }
  }

  #faceOnwards(shot: Shot, { speed = 1 }: RailOptions, context: RigContext): void {
    const heading = this.#heading
    wanted.setFromDirection(context.target.toLevel(speed < 0 ? tangent.negate() : tangent))
    const turn = wrapAngle(wanted.yaw - heading.yaw)
    const tilt = wanted.pitch - heading.pitch
    const share = context.snap
      ? 1
      : Math.min((FASTEST_TURN * context.dt) / (Math.abs(turn) + Math.abs(tilt) + 1e-12), 1)
    heading.yaw += turn * share
    heading.pitch += tilt * share
    if (share < 1) context.settled = false
    heading.orient(shot.quaternion, context)
  }
}

export const railRig: RigDefinition<RailOptions> = {
  name: 'RailCamera',
  fov: 50,
  props: {
    path: (value = DEFAULT_PATH, label) => pathProp(value, label),
    closed: boolean(false),
    progress: optional(orCallback(number())),
    speed: optional(number()),
    lead: number(0),
    facing: oneOf('target', 'rail'),
    lookAt: optional(vector3()),
    pivot: optional(vector3()),
    ...framingProps(0),
    smoothTime: nonNegative(0.25),
    onEnd: optional(callback()),
  },
  glide: ['lookAt', 'pivot', 'screenPosition'],
  create: (options) => new Rail(options),
}
