import { Vector2, type Vector3 } from 'three'
import type { Lens } from '../../core/lens.js'

/** How an orthographic view lies on its plane. Screen offsets run from -1 to 1, rightwards and upwards. */
export class FlatView {
  /** Its roll, anticlockwise. */
  angle = 0
  /** Whether the plane is XZ, with -Z up the screen, and not XY. */
  topDown = false
  /** Half its width and height. */
  readonly half = new Vector2(1, 1)
  /** Half the size of the box round it, along the plane's axes. */
  readonly extent = new Vector2(1, 1)
  #cos = 1
  #sin = 0

  /** Call this after setting the fields. */
  fit({ viewHeight, aspect }: Lens): void {
    const { half, extent } = this
    this.#cos = Math.cos(this.angle)
    this.#sin = Math.sin(this.angle)
    half.y = viewHeight / 2
    half.x = half.y * aspect
    extent.x = half.x * Math.abs(this.#cos) + half.y * Math.abs(this.#sin)
    extent.y = half.x * Math.abs(this.#sin) + half.y * Math.abs(this.#cos)
  }

  project({ x, y, z }: Vector3, out: Vector2): void {
    out.x = x
    out.y = this.topDown ? z : y
  }

  /** In place. */
  toPlane(offset: Vector2): Vector2 {
    const x = offset.x * this.half.x
    const y = offset.y * this.half.y
    offset.x = x * this.#cos - y * this.#sin
    offset.y = (x * this.#sin + y * this.#cos) * (this.topDown ? -1 : 1)
    return offset
  }

  /** In place. */
  toScreen(offset: Vector2): Vector2 {
    const { x } = offset
    const y = offset.y * (this.topDown ? -1 : 1)
    offset.x = (x * this.#cos + y * this.#sin) / this.half.x
    offset.y = (y * this.#cos - x * this.#sin) / this.half.y
    return offset
  }
}
