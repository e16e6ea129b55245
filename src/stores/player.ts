import { Object3D, Quaternion, Vector3 } from 'three'
import { create, type StoreApi, type UseBoundStore } from 'zustand'
import type { Vector3Prop } from '../core/props.js'
import type { PoseLink } from '../core/target-source.js'
import { copyQuaternion, copyVector, type QuaternionProp } from '../core/tuples.js'

export interface PlayerState {
  /** The feet, in the world. */
  position: Vector3
  /** A character faces its local +Z. */
  quaternion: Quaternion
  /** Derived from `position` by the camera that follows it, unless supplied. */
  velocity: Vector3
  up: Vector3
  /** Undefined when the game does not say. */
  grounded: boolean | undefined
  /** What a camera hides or fades when it is inside the player. `PlayerTracker` sets it. */
  body: Object3D | null
  teleports: number
  /** Copies the pose in place, so that nothing re-renders. */
  setPose(position: Vector3Prop, quaternion?: QuaternionProp): void
  /** Sets the pose and snaps the cameras. */
  teleport(position: Vector3Prop, quaternion?: QuaternionProp): void
  /** Copies the velocity in place. `null` goes back to deriving it. */
  setVelocity(velocity: Vector3Prop | null): void
  setGrounded(grounded: boolean | undefined): void
  /** For the cameras' own use. */
  readonly link: PoseLink
}

export type PlayerStore = UseBoundStore<StoreApi<PlayerState>>

const nextPosition = /* @__PURE__ */ new Vector3()
const nextQuaternion = /* @__PURE__ */ new Quaternion()

export function createPlayerStore(): PlayerStore {
  // Only these are ever written to. A vector that came in by `setState` is the caller's.
  const own = { position: new Vector3(), quaternion: new Quaternion(), velocity: new Vector3() }
  const link: PoseLink = { derived: new Vector3(), seams: 0, listeners: [] }

  return create<PlayerState>()((set, get) => ({
    ...own,
    velocity: link.derived,
    up: Object3D.DEFAULT_UP.clone(),
    grounded: undefined,
    body: null,
    teleports: 0,
    link,

    setPose(position, quaternion) {
      const state = get()
      const wakes =
        link.listeners.length > 0 &&
        (!copyVector(nextPosition, position).equals(own.position) ||
          (quaternion && !copyQuaternion(nextQuaternion, quaternion).equals(own.quaternion)))
      copyVector(own.position, position)
      if (quaternion) copyQuaternion(own.quaternion, quaternion)
      if (state.position !== own.position) set({ position: own.position })
      if (quaternion && state.quaternion !== own.quaternion) set({ quaternion: own.quaternion })
      if (wakes) for (let i = 0; i < link.listeners.length; i++) link.listeners[i]()
    },

    teleport(position, quaternion) {
      get().setPose(position, quaternion)
      link.derived.set(0, 0, 0)
      set({ teleports: get().teleports + 1 })
    },

    setVelocity(given) {
      const velocity = given ? copyVector(own.velocity, given) : link.derived
      if (get().velocity !== velocity) set({ velocity })
    },

    setGrounded(grounded) {
      if (get().grounded !== grounded) set({ grounded })
    },
  }))
}

/** The player that cameras follow unless a `PlayerProvider` or their `target` says otherwise. */
export const usePlayerStore: PlayerStore = /* @__PURE__ */ createPlayerStore()
