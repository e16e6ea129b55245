import { Vector3 } from 'three'
import { RigContext } from '../context.js'
import { worldToScreen } from '../matrices.js'
import type { Director } from './director.js'
import type { Gate, Standing } from './gate.js'
import type { VirtualCamera } from './virtual-camera.js'

/** Seconds between judgements. */
const INTERVAL = 0.1
/** A rival has to be this much better than the shot that is on. */
const ADVANTAGE = 1.2
/** The part of the screen's height that a subject is best seen at. */
const BEST_SIZE = 0.4
const SHORTEST_SUBJECT = 1
/** The points that should be seen, as parts of the way from the feet to the head. */
const HEIGHTS = [1, 0.65, 0.3]
const SIGHT_RADIUS = 0.01
/** Metres in front of a camera that are not looked at, as one is often set into a wall. */
const HOUSING = 0.3

const point = /* @__PURE__ */ new Vector3()
const seen = /* @__PURE__ */ new Vector3()

/** Opens for the one camera behind it that sees its target best. */
export class ShotChooser implements Gate {
  /** Seconds that each shot stays on, at least. */
  minTime = 2
  readonly #director: Director
  readonly #context = new RigContext()
  readonly #cameras: VirtualCamera[] = []
  #chosen: VirtualCamera | null = null
  #listedAt = -1
  #teleports: number | undefined
  #score = 0
  #shownFor = 0
  #due = 0
  /** Whether the last judgement may no longer stand. */
  #unsure = true
  readonly #judgedAt = new Vector3()

  constructor(director: Director) {
    this.#director = director
    // A shot that is only being judged must not move on.
    this.#context.dt = 0
  }

  standing(camera: VirtualCamera): Standing {
    const { roster, context } = this.#director
    // Only now have the zones and sequences round it had their say for this frame.
    if (this.#listedAt !== roster.rankings) {
      this.#listedAt = roster.rankings
      this.#listCameras()
      if (!this.#chosen && this.#cameras.length > 0) {
        this.#choose(context)
        // The gates may be asked between frames, before the canvas and the walls have been measured.
        this.#due = 0
      }
    }
    return camera === this.#chosen ? 'open' : 'shut'
  }

  prepare(context: RigContext): void {
    // The camera's own target is a frame old, as it has not been stepped yet.
    const source = this.#chosen?.target.source
    if (!source?.read()) return
    this.#shownFor += context.dt
    this.#due -= context.dt
    this.#unsure ||= !source.position.equals(this.#judgedAt)
    const teleported = source.pose?.teleports !== this.#teleports
    const free = this.#shownFor > this.minTime - 1e-9 || this.#chosen !== this.#director.live
    if (teleported || (free && this.#due <= 1e-9)) this.#choose(context)
    if (this.#unsure) context.settled = false
  }

  #listCameras(): void {
    const cameras = [...this.#director.roster.cameras].filter(
      (camera) =>
        camera.common.active &&
        camera.gates.includes(this) &&
        camera.gates.every((gate) => gate === this || gate.standing(camera) !== 'shut'),
    )
    this.#cameras.splice(0, Infinity, ...cameras)
    if (this.#chosen && !cameras.includes(this.#chosen)) this.#chosen = null
  }

  #choose(context: RigContext): void {
    const cameras = this.#cameras
    let best = this.#chosen ?? cameras[0]
    let most = 0
    Object.assign(this.#context.viewport, context.viewport)
    for (let i = 0; i < cameras.length; i++) {
      this.#judge(cameras[i])
      if (cameras[i] === this.#chosen) this.#score *= ADVANTAGE
      if (this.#score <= most) continue
      most = this.#score
      best = cameras[i]
    }
    this.#due = INTERVAL
    this.#unsure = false
    const { source } = best.target
    if (source) this.#judgedAt.copy(source.position)
    this.#teleports = source?.pose?.teleports
    if (best === this.#chosen) return
    this.#chosen = best
    this.#shownFor = 0
    this.#director.review()
  }

  /** Writes the score: how much of the target the camera sees, and how near to the best size. */
  #judge(camera: VirtualCamera): void {
    const { shot, target } = camera
    const { layers } = this.#director.takes
    let onScreen = false
    for (let i = 0; i < layers.length; i++) onScreen ||= layers[i].item.camera === camera
    if (!onScreen) {
      camera.snapping = true
      camera.step(this.#context)
    }
    this.#score = 0
    if (!target.source?.read()) return
    for (let i = 0; i < HEIGHTS.length; i++) {
      worldToScreen(
        shot,
        point.copy(target.source.position).addScaledVector(target.up, HEIGHTS[i] * target.headHeight),
        seen,
      )
      if (seen.z < shot.lens.near || Math.abs(seen.x) > 1 || Math.abs(seen.y) > 1 || this.#isHidden(camera))
        continue
      const height = shot.lens.orthographic
        ? shot.lens.viewHeight
        : 2 * seen.z * Math.tan(shot.lens.fov * (Math.PI / 360))
      const size = Math.max(target.headHeight, SHORTEST_SUBJECT) / height / BEST_SIZE
      this.#score += Math.sqrt(Math.min(size, 1 / size))
    }
  }

  #isHidden({ shot, target }: VirtualCamera): boolean {
    const prober = this.#director.walls?.prober
    if (!prober) return false
    const { sweep } = prober
    sweep.radius = SIGHT_RADIUS
    sweep.ignore = target.body
    return !prober.isOpen(point, sweep.to.copy(shot.position).lerp(point, Math.min(HOUSING / seen.z, 1)))
  }
}
