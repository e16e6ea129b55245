import { Vector2, Vector3 } from 'three'

/** One wheel notch scales a distance or a view by this much. */
export const ZOOM_PER_NOTCH = 1.15

/** What the player wants in this frame, whatever the device. */
export class Intent {
  /** Radians to turn, rightwards and upwards. */
  readonly look = new Vector2()
  /** CSS pixels dragged, rightwards and upwards. */
  readonly pan = new Vector2()
  /** Wheel notches, outwards. */
  zoom = 0
  /** Held, each from -1 to 1: right, up and forward. */
  readonly move = new Vector3()
  /** Held, from -1 to 1, outwards. */
  dolly = 0
  /** Held, from -1 to 1, anticlockwise. */
  rotate = 0
  sprint = false

  isFinite(): boolean {
    const { look, pan, move } = this
    return Number.isFinite(
      look.x + look.y + pan.x + pan.y + move.x + move.y + move.z + this.zoom + this.dolly + this.rotate,
    )
  }

  clear(): void {
    this.look.set(0, 0)
    this.pan.set(0, 0)
    this.move.set(0, 0, 0)
    this.zoom = this.dolly = this.rotate = 0
    this.sprint = false
  }
}
