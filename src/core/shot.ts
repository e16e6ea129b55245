import { Quaternion, Vector3 } from 'three'
import { Lens } from './lens.js'

/** What a camera sees, as plain data in world space. It looks along its local -Z, as three's cameras do. */
export class Shot {
  readonly position = new Vector3()
  readonly quaternion = new Quaternion()
  readonly lens = new Lens()
  /** The point that the shot is about. Blends arc round it. */
  readonly subject = new Vector3()
  /** False for a shot of nothing in particular, whose `subject` means nothing. */
  framed = false
  /** Turns +Y into the world's up. */
  readonly horizon = new Quaternion()

  /** Frames `subject` in the middle of the view, from `distance` away, with the present orientation. */
  frame(subject: Vector3, distance: number): this {
    this.subject.copy(subject)
    this.framed = true
    this.position.set(0, 0, distance).applyQuaternion(this.quaternion).add(subject)
    return this
  }

  copy(other: Shot): this {
    this.position.copy(other.position)
    this.quaternion.copy(other.quaternion)
    this.lens.copy(other.lens)
    this.subject.copy(other.subject)
    this.framed = other.framed
    // Nearly every world is level, and a frame copies several shots.
    if (this.horizon.w !== 1 || other.horizon.w !== 1) this.horizon.copy(other.horizon)
    return this
  }

  /** A copy that later frames do not change. */
  snapshot(): Shot {
    return new Shot().copy(this)
  }

  isFinite(): boolean {
    const { position, quaternion, lens } = this
    const sum =
      position.x + position.y + position.z + quaternion.x + quaternion.y + quaternion.z + quaternion.w
    return Number.isFinite(sum + lens.fov + lens.viewHeight + lens.near + lens.far)
  }
}
