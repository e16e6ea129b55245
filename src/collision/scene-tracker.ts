import type { Object3D } from 'three'
import { MatrixWatch } from './matrix-watch.js'
import { PlacementIndex } from './placement-index.js'
import { ShapeLibrary } from './shape-library.js'
import { markOf, TrackedObject } from './tracked-object.js'
import { canWait, WaitingRoom } from './waiting-room.js'

/** An object that has changed is checked in every frame until it has been still for this many. */
const COOLING = 600
/** So are the outer levels of the tree, up to this many objects: all of a small scene, the groups of a large one. */
const OUTERMOST = 12
/** Every mesh's world matrix is looked at within this many frames. */
const ROUND = 120
/** Past this many objects, a new mesh is not even tracked until its turn comes, or a camera is near. */
const MOST_AT_ONCE = 250

/** Keeps an index of placements true to the objects under some roots, as they come, go and move. */
export class SceneTracker {
  readonly index = new PlacementIndex()
  readonly shapes = new ShapeLibrary()
  readonly waiting = new WaitingRoom((mesh) => this.#admit(mesh))
  /** Counts the changes to the set of objects. */
  revision = 0
  fadingCount = 0
  readonly #roots = new Set<Object3D>()
  readonly #tracked = new Map<Object3D, TrackedObject>()
  /** Subtrees to read again. Waiting for the frame lets a game finish setting up what it has just added. */
  readonly #pending = new Set<Object3D>()
  #all: TrackedObject[] = []
  #outermost: TrackedObject[] = []
  /** An ignored object is no camera's neighbour, so nothing else would soon see its mark come off. */
  #marked: TrackedObject[] = []
  readonly #meshes = new MatrixWatch(this)
  #hot: TrackedObject[] = []
  #cursor = 0
  readonly #onChange: () => void

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  add(root: Object3D): () => void {
    this.#roots.add(root)
    this.#touch({ child: root })
    return () => {
      this.#roots.delete(root)
      this.#touch({ child: root })
    }
  }

  /** Takes in the subtrees that were added or removed. */
  flush(): void {
    if (this.#pending.size > 0) this.#takeIn()
  }

  // Apart from `flush`, which runs in every frame: V8 allocates for these closures on entry.
  #takeIn(): void {
    if (this.#tracked.size > 0) for (const object of this.#pending) object.traverse(this.#drop)
    for (const object of this.#pending) {
      if (this.#tracked.has(object) || !this.#isWanted(object)) continue
      let top = object
      while (top.parent && this.#pending.has(top.parent)) top = top.parent
      top.updateWorldMatrix(true, true, true)
      this.#track(top, top.parent && this.#above(top.parent))
    }
    this.#pending.clear()
    if (this.#roots.size === 0) for (const object of this.#tracked.keys()) this.#drop(object)
    this.#all = []
    this.#marked = []
    this.#meshes.clear(true)
    for (const object of this.#tracked.keys()) this.#list(object)
    const tooDeep = Uint16Array.from(this.#all, ({ depth }) => depth).sort()[OUTERMOST] ?? Infinity
    this.#outermost = this.#all.filter(({ depth }) => depth < tooDeep)
    this.#hot = this.#hot.filter(({ dropped }) => !dropped)
    this.revision++
  }

  /** Checks the objects that have changed lately, and a share of the rest. */
  update(): void {
    this.flush()
    const frame = ++this.index.frame
    const hot = this.#hot
    for (let i = hot.length; i--;) {
      const tracked = hot[i]
      this.examine(tracked)
      if (tracked.instanced || frame - tracked.changedAt < COOLING) continue
      tracked.hot = false
      hot[i] = hot[hot.length - 1]
      hot.pop()
    }
    const outermost = this.#outermost
    for (let i = 0; i < outermost.length; i++) {
      if (outermost[i].movedAsUsual()) this.#follow(outermost[i])
      if (outermost[i].swapped) this.examine(outermost[i])
    }
    this.#meshes.check(1 + ((this.#meshes.count / ROUND) | 0))
    if (this.#marked.length > 0) this.#checkMark(this.#marked[frame % this.#marked.length])
    if (frame % 8 === 0 && this.#all.length > 0) this.examine(this.#all[++this.#cursor % this.#all.length])
  }

  /** Finds what moved a mesh whose world matrix has changed. */
  trace(mesh: TrackedObject): void {
    for (let tracked: TrackedObject | null = mesh; tracked; tracked = tracked.parent)
      if (tracked.moved()) this.#follow(tracked)
    mesh.place(this.index, this.shapes, false)
  }

  /** Looks for every kind of change to one object. */
  examine(tracked: TrackedObject): void {
    if (tracked.dropped) return
    if (tracked.moved()) this.#follow(tracked)
    this.#checkMark(tracked)
    if (!tracked.mesh) return
    const edited = tracked.edited()
    if (!tracked.rearranged() && !edited) return
    tracked.place(this.index, this.shapes, edited)
    this.#heat(tracked)
  }

  #checkMark({ object, mark, role }: TrackedObject): void {
    if (markOf(object) !== mark && role !== undefined) this.#touch({ child: object })
  }

  /** Follows an object that has moved, with all that it carries. */
  #follow(tracked: TrackedObject): void {
    tracked.object.updateWorldMatrix(true, true, true)
    tracked.object.traverse(this.#place)
    // It may have brought waiting meshes near a camera.
    if (!this.waiting.empty) this.revision++
    this.#heat(tracked)
  }

  #heat(tracked: TrackedObject): void {
    tracked.changedAt = this.index.frame
    if (!tracked.hot) this.#hot.push(tracked)
    tracked.hot = true
  }

  #isWanted(object: Object3D | null): boolean {
    return object !== null && (this.#roots.has(object) || this.#isWanted(object.parent))
  }

  /** A collider moves with its ancestors, so they are tracked too. */
  #above(object: Object3D): TrackedObject {
    let tracked = this.#tracked.get(object)
    if (!tracked)
      this.#tracked.set(
        object,
        (tracked = new TrackedObject(object, object.parent && this.#above(object.parent), undefined)),
      )
    return tracked
  }

  #track(object: Object3D, parent: TrackedObject | null): void {
    this.#drop(object)
    const inherited = parent?.role ?? (this.#roots.has(object) ? 'block' : undefined)
    const role = inherited === undefined ? undefined : (markOf(object) ?? inherited)
    const tracked = new TrackedObject(object, parent, role)
    this.#tracked.set(object, tracked)
    if (role !== undefined) {
      object.addEventListener('childadded', this.#touch)
      object.addEventListener('childremoved', this.#touch)
    }
    if (tracked.mesh) {
      tracked.rearranged()
      if (canWait(object)) this.waiting.add(object)
      else this.#place(object)
      if (tracked.fades) this.fadingCount++
      if (tracked.instanced) this.#heat(tracked)
    }
    for (const child of object.children) {
      const later = role !== undefined && this.#tracked.size > MOST_AT_ONCE && child.children.length === 0
      if (later && canWait(child)) this.waiting.add(child)
      else this.#track(child, tracked)
    }
  }

  #admit(mesh: Object3D): void {
    const parent = mesh.parent && this.#tracked.get(mesh.parent)
    if (!this.#tracked.has(mesh) && parent?.role !== undefined) {
      mesh.updateWorldMatrix(false, true)
      this.#track(mesh, parent)
      mesh.traverse(this.#list)
    }
    this.#place(mesh)
  }

  readonly #list = (object: Object3D): void => {
    const tracked = this.#tracked.get(object)
    if (!tracked) return
    this.#all.push(tracked)
    if (tracked.mark === 'ignore') this.#marked.push(tracked)
    if (tracked.mesh) this.#meshes.add(tracked)
  }

  readonly #drop = (object: Object3D): void => {
    const tracked = this.#tracked.get(object)
    if (!tracked) return
    this.#tracked.delete(object)
    object.removeEventListener('childadded', this.#touch)
    object.removeEventListener('childremoved', this.#touch)
    tracked.dropped = true
    tracked.place(this.index, this.shapes, false)
    if (tracked.mesh && tracked.fades) this.fadingCount--
  }

  readonly #place = (object: Object3D): void =>
    this.#tracked.get(object)?.place(this.index, this.shapes, false)

  readonly #touch = ({ child }: { child: Object3D }): void => {
    this.#pending.add(child)
    this.#onChange()
  }
}
