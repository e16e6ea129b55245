import { Sphere, Vector3 } from 'three'
import { Sweep } from '../core/walls/obstacles.js'
import { MatrixWatch } from './matrix-watch.js'
import type { SceneTracker } from './scene-tracker.js'

/** Metres that sweeps may wander before the neighbours are listed again. */
const SLACK = 1
/** A mesh this near a sweep is always among them. */
const MARGIN = 1
const WHOLE = /* @__PURE__ */ new Sweep()

let listings = 0

/** The meshes round one camera, which are checked for movement in every frame. */
export class Neighbourhood {
  usedAt = -1
  readonly #tracker: SceneTracker
  readonly #meshes: MatrixWatch
  readonly #start = new Vector3()
  readonly #travel = new Vector3()
  #revision = -1

  constructor(tracker: SceneTracker) {
    this.#tracker = tracker
    this.#meshes = new MatrixWatch(tracker)
  }

  covers({ from, to }: Sweep): boolean {
    return this.#revision === this.#tracker.revision && this.#isNear(to) && this.#isNear(from)
  }

  moveTo({ from, to, radius }: Sweep): void {
    const { index, revision, waiting } = this.#tracker
    if (!waiting.empty) waiting.admitWithin(new Sphere(from, from.distanceTo(to) + SLACK + MARGIN + radius))
    const { origin, travel, halfSize } = index.walk
    origin.copy(this.#start.copy(from))
    travel.copy(this.#travel.subVectors(to, from))
    halfSize.x = halfSize.y = halfSize.z = SLACK + MARGIN + radius
    index.start()
    listings++
    this.#meshes.clear(false)
    for (let placement = index.next(WHOLE); placement; placement = index.next(WHOLE)) {
      if (placement.owner.listedAt !== listings) this.#meshes.add(placement.owner)
      placement.owner.listedAt = listings
    }
    this.#revision = revision
    this.usedAt = -1
  }

  check(): void {
    const { frame } = this.#tracker.index
    if (this.usedAt === frame) return
    this.usedAt = frame
    this.#meshes.check(this.#meshes.count)
    const mesh = frame % 4 === 1 && this.#meshes.at(frame >> 2)
    if (mesh) this.#tracker.examine(mesh)
  }

  forget(): void {
    this.#meshes.clear(true)
    this.#revision = -1
  }

  #isNear(point: Vector3): boolean {
    const { x: dx, y: dy, z: dz } = this.#travel
    const x = point.x - this.#start.x
    const y = point.y - this.#start.y
    const z = point.z - this.#start.z
    const along = Math.max(0, Math.min((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz + 1e-12), 1))
    return (x - along * dx) ** 2 + (y - along * dy) ** 2 + (z - along * dz) ** 2 < SLACK * SLACK
  }
}
