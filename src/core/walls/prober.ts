import type { Vector3 } from 'three'
import { Lens } from '../lens.js'
import { type Obstacles, Sweep } from './obstacles.js'

/** Room to spare, against rounding in the renderer and in a physics engine. */
const SKIN = 1.02
/** A sphere that does not fit is halved this many times at most. */
const MOST_HALVINGS = 12

/** Asks the obstacles questions on behalf of one lens. */
export class Prober {
  readonly sweep = new Sweep()
  readonly worlds: Obstacles[] = []
  /** The radius of the sphere round the eye that holds the whole near plane, however the camera turns. */
  clearance = 0.2
  /** The stretch of a line that `aim` takes. They are fields because V8 boxes a number that is passed to a call. */
  start = 0
  end = 0
  /** How far along that line the last cast got. */
  reached = 0
  #lens = new Lens()
  #fov = NaN
  #slope = 1

  use(lens: Lens): void {
    this.#lens = lens
    if (lens.fov !== this.#fov) this.#slope = Math.tan(lens.fov * (Math.PI / 360))
    this.#fov = lens.fov
    this.clearance =
      SKIN * lens.near * Math.sqrt(1 + this.#slope * this.#slope * (1 + lens.aspect * lens.aspect))
  }

  /** Lays the sweep along the line through `origin`, from `start` to `end`. */
  aim({ x, y, z }: Vector3, direction: Vector3): this {
    const { start, end } = this
    const { from, to } = this.sweep
    from.x = x + direction.x * start
    from.y = y + direction.y * start
    from.z = z + direction.z * start
    to.x = x + direction.x * end
    to.y = y + direction.y * end
    to.z = z + direction.z * end
    return this
  }

  cast(): void {
    const { sweep, worlds } = this
    sweep.fraction = 1
    for (let i = 0; i < worlds.length; i++) worlds[i].sweep(sweep)
    this.reached = this.start + sweep.fraction * (this.end - this.start)
  }

  /** Whether a sphere of `sweep.radius` gets all the way. The same point twice asks whether it fits there. */
  isOpen(from: Vector3, to: Vector3): boolean {
    this.sweep.from.copy(from)
    this.sweep.to.copy(to)
    this.cast()
    return this.sweep.fraction === 1
  }

  /** Casts the sphere, made smaller if that is what it takes to fit at its start. */
  castWhatFits(): void {
    const { sweep } = this
    this.cast()
    for (let i = 0; sweep.fraction === 0 && i < MOST_HALVINGS; i++) {
      sweep.radius = sweep.radius > this.clearance ? this.clearance : sweep.radius / 2
      this.cast()
    }
  }

  /** Keeps `eye` on the same side of every wall as `anchor`, and its near plane out of them. */
  keepClear(anchor: Vector3, eye: Vector3): void {
    const { sweep } = this
    sweep.from.copy(anchor)
    sweep.to.copy(eye)
    sweep.radius = this.clearance
    this.castWhatFits()
    if (sweep.fraction < 1) eye.lerp(anchor, 1 - sweep.fraction)
    if (sweep.radius < this.clearance) this.fitNear(eye)
  }

  /** Brings the near plane in until it is clear. That moves nothing on screen, so it suits an eye that must stay put. */
  fitNear(eye: Vector3): void {
    const { sweep } = this
    sweep.to.copy(sweep.from.copy(eye))
    sweep.radius = this.clearance
    this.castWhatFits()
    this.#lens.near *= sweep.radius / this.clearance
    this.clearance = sweep.radius
  }
}
