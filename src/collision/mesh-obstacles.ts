import type { Object3D } from 'three'
import type { Obstacles, Sweep } from '../core/walls/obstacles.js'
import type { Job } from './box-tree.js'
import { Neighbourhood } from './neighbourhood.js'
import type { Placement } from './placement.js'
import { SceneTracker } from './scene-tracker.js'

/** Milliseconds of building at a time: between frames, and in each frame. */
const IDLE_SLICE = 6
const FRAME_SLICE = 1
/** Enough for four players, each in a blend. */
const NEIGHBOURHOODS = 8

function isWithin(object: Object3D | null, ancestor: Object3D): boolean {
  while (object && object !== ancestor) object = object.parent
  return object !== null
}

/** `Obstacles` over the meshes of a scene. Trees are built in slices, and sweeps are exact meanwhile, only slower. */
export class MeshObstacles implements Obstacles {
  /** Called when an object is added or removed. */
  onChange: (() => void) | undefined
  readonly #tracker = new SceneTracker(() => {
    this.#schedule()
    this.onChange?.()
  })
  readonly #neighbourhoods = Array.from({ length: NEIGHBOURHOODS }, () => new Neighbourhood(this.#tracker))
  #current = this.#neighbourhoods[0]
  #job: Job | null = null
  #timer: ReturnType<typeof setTimeout> | undefined

  /** Whether trees are still being built. */
  get building(): boolean {
    return this.#job !== null || this.#timer !== undefined
  }

  get hasFading(): boolean {
    return this.#tracker.fadingCount > 0
  }

  /** Makes the meshes under `root` obstacles, until the returned function is called. */
  add(root: Object3D): () => void {
    return this.#tracker.add(root)
  }

  /** Notices what has changed. Call it once a frame, before any sweep. */
  update(): void {
    this.#tracker.update()
    if (this.#hasWork()) this.#build(FRAME_SLICE)
  }

  sweep(sweep: Sweep): void {
    if (!sweep.lookAhead) this.#checkNeighbours(sweep)
    this.#startWalk(sweep)
    const { index } = this.#tracker
    for (let placement = index.next(sweep); placement; placement = index.next(sweep)) {
      const { owner } = placement
      if (owner.fades || (sweep.ignore && isWithin(owner.object, sweep.ignore))) continue
      // A guess is not worth going through every triangle for.
      if (placement.shape.tree || !sweep.lookAhead) placement.sweep(sweep)
      if (sweep.fraction === 0) return
    }
  }

  /** Calls `found` with every fading placement that the sphere touches on its whole way. */
  findFading(sweep: Sweep, found: (placement: Placement) => void): void {
    this.#checkNeighbours(sweep)
    this.#startWalk(sweep)
    const { index } = this.#tracker
    sweep.fraction = 1
    for (let placement = index.next(sweep); placement; placement = index.next(sweep)) {
      if (!placement.owner.fades) continue
      placement.sweep(sweep)
      if (sweep.fraction < 1) found(placement)
      sweep.fraction = 1
    }
  }

  #startWalk({ from, to, radius }: Sweep): void {
    const { index } = this.#tracker
    const { origin, travel, halfSize } = index.walk
    origin.copy(from)
    travel.subVectors(to, from)
    halfSize.x = halfSize.y = halfSize.z = radius
    index.start()
  }

  #checkNeighbours(sweep: Sweep): void {
    if (!this.#current.covers(sweep)) this.#current = this.#neighbourhoodFor(sweep)
    this.#current.check()
  }

  #neighbourhoodFor(sweep: Sweep): Neighbourhood {
    const all = this.#neighbourhoods
    let oldest = all[0]
    for (let i = 0; i < all.length; i++) {
      if (all[i].covers(sweep)) return all[i]
      if (all[i].usedAt < oldest.usedAt) oldest = all[i]
    }
    oldest.moveTo(sweep)
    return oldest
  }

  #hasWork(): boolean {
    const { index, shapes, waiting } = this.#tracker
    if (this.#job) return true
    if (!waiting.empty) this.#job = waiting.admitAll()
    else if (index.untidy) this.#job = this.#reindex()
    else if (shapes.unbuilt.size > 0) this.#job = this.#buildNextShape()
    return this.#job !== null
  }

  *#reindex(): Job {
    yield* this.#tracker.index.rebuild()
    for (const neighbourhood of this.#neighbourhoods) neighbourhood.forget()
  }

  *#buildNextShape(): Job {
    const { unbuilt } = this.#tracker.shapes
    const [shape] = unbuilt
    // It may have been unmounted before the job's first slice.
    if (!shape) return
    for (const job = shape.build(); unbuilt.has(shape) && !job.next().done;) yield
    unbuilt.delete(shape)
  }

  #build(milliseconds: number): void {
    const deadline = performance.now() + milliseconds
    while (this.#hasWork()) {
      if (performance.now() > deadline) return this.#schedule()
      if (this.#job?.next().done) this.#job = null
    }
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#tracker.flush()
      this.#build(IDLE_SLICE)
    })
  }
}
