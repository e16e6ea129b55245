import type { RootState } from '@react-three/fiber'
import { OrthographicCamera, PerspectiveCamera } from 'three'
import type { Shot } from '../core/shot.js'
import { applyShot, isOrthographic } from '../core/three-camera.js'

type Camera = RootState['camera']

/** Writes shots to R3F's default camera, and swaps it only for one of the other kind. */
export class DefaultCamera {
  /** The game's camera, to put back. */
  #original: Camera | null = null
  #wasManual: boolean | undefined
  #driven: Camera | null = null
  /** The perspective camera and the orthographic one. */
  readonly #byKind: (Camera | undefined)[] = []
  #stale = true

  /** Something else has written to the projection. */
  invalidate(): void {
    this.#stale = true
  }

  write(shot: Shot, state: RootState): void {
    const shown = state.camera
    if (shown !== this.#driven) this.#adopt(state)
    const kind = Number(shot.lens.orthographic)
    const camera = (this.#byKind[kind] ??= this.#create(kind === 1, shown))
    applyShot(shot, camera)
    if (this.#stale || camera !== shown) camera.updateProjectionMatrix()
    this.#stale = false
    if (camera !== shown) this.#swap(camera, state)
  }

  restore(state: RootState): void {
    const original = this.#original
    if (!original) return
    original.manual = this.#wasManual
    if (state.camera === this.#driven && original !== this.#driven) {
      if (!isOrthographic(original)) original.aspect = state.size.width / state.size.height
      original.updateProjectionMatrix()
      state.set({ camera: (state.raycaster.camera = original) })
    }
    this.#original = this.#driven = null
    this.#byKind.length = 0
  }

  #adopt({ camera, previousRoot }: RootState): void {
    if (this.#original) this.#original.manual = this.#wasManual
    this.#original = this.#driven = camera
    this.#wasManual = camera.manual
    this.#byKind.length = 0
    // A view starts with its parent's camera, which is not its to drive.
    if (camera === previousRoot?.getState().camera) return
    this.#byKind[Number(isOrthographic(camera))] = camera
    if (isOrthographic(camera)) camera.manual = true
  }

  #create(orthographic: boolean, like: Camera): Camera {
    // Unless it is manual, R3F resets an orthographic frustum to pixels on every resize.
    const camera = orthographic
      ? Object.assign(new OrthographicCamera(), { manual: true })
      : new PerspectiveCamera()
    camera.layers = like.layers
    return camera
  }

  #swap(camera: Camera, state: RootState): void {
    const outgoing = state.camera
    // Effect passes keep the old camera until React has rendered, so it shows this frame's picture too.
    if (this.#byKind.includes(outgoing)) {
      outgoing.position.copy(camera.position)
      outgoing.quaternion.copy(camera.quaternion)
      outgoing.projectionMatrix.copy(camera.projectionMatrix)
    }
    this.#driven = state.raycaster.camera = camera
    state.set({ camera })
    // R3F renders with the state that it took at the start of the frame.
    state.camera = camera
  }
}
