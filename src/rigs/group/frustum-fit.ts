import { Vector3 } from 'three'
import type { Lens } from '../../core/lens.js'

/** Finds what it takes for a camera to show some spheres. Call `start`, then `add` for each. */
export class FrustumFit {
  /** Set these before `add`: the sphere, in the camera's own axes. */
  readonly centre = new Vector3()
  radius = 0.5
  /** The part of the screen that the spheres may use. */
  fill = 1
  /** Any one of these shows them all: to go back this far, this field of view, or an orthographic view this high. */
  setback = 0.5
  fov = 0.5
  viewHeight = 0.5
  #slope = 0.5
  #across = 0.5
  #up = 0.5
  #aspect = 0.5
  #near = 0.5

  start({ fov, aspect, near }: Lens): void {
    this.#up = Math.tan(fov * (Math.PI / 360)) * this.fill
    this.#across = this.#up * aspect
    this.#aspect = aspect
    this.#near = near
    this.setback = -Infinity
    this.#slope = this.viewHeight = 0
  }

  add(): void {
    const { radius } = this
    const x = Math.abs(this.centre.x)
    const y = Math.abs(this.centre.y)
    const { z } = this.centre
    const across = (x + radius * Math.sqrt(1 + this.#across * this.#across)) / this.#across
    const up = (y + radius * Math.sqrt(1 + this.#up * this.#up)) / this.#up
    this.setback = Math.max(this.setback, z + Math.max(across, up, radius + this.#near))
    const half = Math.max((x + radius) / this.#aspect, y + radius) / this.fill
    this.viewHeight = Math.max(this.viewHeight, 2 * half)
    // The tangents from the eye to the sphere.
    const clear = Math.max(z * z - radius * radius, 1e-9)
    const wide = (x * -z + radius * Math.sqrt(x * x + clear)) / clear / this.#aspect
    const high = (y * -z + radius * Math.sqrt(y * y + clear)) / clear
    this.#slope = Math.max(this.#slope, z < -radius ? Math.max(wide, high) / this.fill : 1e9)
  }

  /** Works out `fov`. */
  finish(): void {
    this.fov = Math.atan(this.#slope) * (360 / Math.PI)
  }
}
