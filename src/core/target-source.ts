import { Object3D, Quaternion, type QuaternionLike, Vector3, type Vector3Like } from 'three'
import { nonNegative, optional, type Prop, reject, vector3, type Vector3Prop } from './props.js'
import { copyVector, type QuaternionProp } from './tuples.js'

/** What a store tells a camera about a character. Only `position` is needed. */
export interface Pose {
  position: Vector3Prop
  quaternion?: QuaternionProp
  /** Derived from `position` when left out. */
  velocity?: Vector3Prop
  up?: Vector3Prop
  grounded?: boolean
  /** Change this number to snap the cameras. */
  teleports?: number
  /** The meshes to hide or fade when a camera is inside them. */
  body?: Object3D | null
}

/** What the player store adds to a pose, so that it can be written in place. */
export interface PoseLink {
  /** Cameras write the velocity that they derive here. */
  readonly derived: Vector3
  /** Counts the steps in position that were not movement, and so say nothing about velocity. */
  seams: number
  /** Called when the pose is written in place, which zustand's subscribers do not hear. */
  readonly listeners: (() => void)[]
}

/** A zustand store, or anything shaped like one. */
export interface ReadableStore<State = unknown> {
  getState(): State
  subscribe?(listener: () => void): () => void
}

export type Selected = Pose | Vector3Prop | Object3D | null | undefined
export type ObjectOrRef = Object3D | { readonly current: Object3D | null | undefined }

export interface TargetExtras {
  /** In the target's own frame. */
  offset?: Vector3Prop
  radius?: number
  /** How strongly it pulls the middle of a group. */
  weight?: number
}

export interface StoreTarget extends TargetExtras {
  store: ReadableStore
  select?(state: unknown): Selected
}

/** Something to follow. `null` is a target that is gone. */
export type TargetProp =
  | ReadableStore<Pose>
  | ObjectOrRef
  | Vector3Prop
  | StoreTarget
  | (TargetExtras & { object: ObjectOrRef | null })
  | (TargetExtras & { point: Vector3Prop })
  | null

/** A target in a game's own store. The selector runs every frame, so it should return what is already there. */
export function fromStore<State>(
  store: ReadableStore<State>,
  select: (state: State) => Selected,
  extras?: TargetExtras,
): StoreTarget {
  return { store, select, ...extras }
}

const HEAD_HEIGHT = 1.5
/** An object with no parent is gone only if it has had one. */
const onceAttached = /* @__PURE__ */ new WeakSet<Object3D>()
const scratch = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()
const scale = /* @__PURE__ */ new Vector3()

/** One `target` prop, checked, and the last good pose that was read from it. */
export class TargetSource {
  readonly position = new Vector3()
  readonly quaternion = new Quaternion()
  readonly up = Object3D.DEFAULT_UP.clone()
  /** Where a camera aims by default: above a character's feet, but right at a point. */
  headHeight = 0
  pose: (Pose & { link?: PoseLink }) | null = null
  body: Object3D | null = null
  readonly offset: Vector3 | undefined
  readonly radius: number | undefined
  readonly weight: number
  readonly store: ReadableStore | undefined
  readonly subject: unknown
  readonly #select: StoreTarget['select']

  constructor(prop: unknown, label: string) {
    const spec = Object(prop) as Partial<StoreTarget> & { object?: unknown; point?: unknown }
    const key = ['store', 'object', 'point'].find((name) => name in spec)
    const extras = key ? spec : {}
    const subject: unknown = key ? (spec[key as never] ?? null) : prop
    const parts: object = Object(subject)
    if (Array.isArray(subject)) vector3()(subject, label)
    else if (subject !== null && !['getState', 'isObject3D', 'current', 'x'].some((name) => name in parts)) {
      reject(label, prop, 'a store, an Object3D, a ref to one, or a point')
    }
    this.subject = subject
    this.store = 'getState' in parts ? (subject as ReadableStore) : undefined
    this.#select = extras.select
    this.offset = optional(vector3())(extras.offset, `${label}.offset`)
    this.radius = optional(nonNegative())(extras.radius, `${label}.radius`)
    this.weight = nonNegative(1)(extras.weight, `${label}.weight`)
  }

  equals(other: TargetSource): boolean {
    const [a, b] = [this, other].map(({ subject, offset, radius, weight }) =>
      [subject, offset?.toArray(), radius, weight].flat(),
    )
    return this.#select === other.#select && a.length === b.length && a.every((part, i) => part === b[i])
  }

  /** Reads the pose. False if the target is gone or not finite, and then the last good pose stays. */
  read(): boolean {
    const { store } = this
    let found = (store ? store.getState() : this.subject) as Selected | { current: Selected }
    if (this.#select) found = this.#select(found)
    else if (found && !store && 'current' in found) found = found.current
    if (typeof found !== 'object' || !found) return false
    if ('isObject3D' in found) return this.#readObject(found)
    return 'position' in found
      ? this.#readPose(found)
      : this.#accept(copyVector(scratch, found as Vector3Prop))
  }

  #readObject(object: Object3D): boolean {
    if (object.parent) onceAttached.add(object)
    else if (onceAttached.has(object)) return false
    object.updateWorldMatrix(true, false)
    object.matrixWorld.decompose(scratch, turn, scale)
    this.body = object
    this.headHeight = HEAD_HEIGHT
    return this.#accept(scratch, turn, object.up)
  }

  #readPose(pose: Pose): boolean {
    if (!pose.position) return false
    this.pose = pose
    this.body = pose.body ?? null
    this.headHeight = HEAD_HEIGHT
    const { position, quaternion, up } = pose
    return this.#accept(
      'x' in position ? position : scratch.fromArray(position),
      quaternion && ('x' in quaternion ? quaternion : turn.fromArray(quaternion)),
      up,
    )
  }

  #accept(position: Vector3Like, quaternion?: QuaternionLike, up?: Vector3Prop): boolean {
    const { x, y, z } = position
    if (!Number.isFinite(x * x + y * y + z * z)) return false
    if (quaternion && !Number.isFinite(quaternion.x + quaternion.y + quaternion.z + quaternion.w))
      return false
    this.position.copy(position)
    if (quaternion) this.quaternion.copy(quaternion)
    if (this.offset) this.position.add(scratch.copy(this.offset).applyQuaternion(this.quaternion))
    if (up && !copyVector(scratch, up).equals(this.up) && Math.abs(scratch.normalize().lengthSq() - 1) < 0.5)
      this.up.copy(scratch)
    return true
  }
}

export const targetProp: Prop<TargetSource> = (value = null, label) => new TargetSource(value, label)
