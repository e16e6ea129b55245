import { Vector2 } from 'three'
import type { Bounds } from '../../core/aiming/bounds.js'
import { sameOptions } from '../../core/props.js'

/** A place that bounds move more than this many times as fast as what drives it has leapt. */
const FASTEST = 1.5

/** What decides where a confined view is. */
export class Causes {
  /** What has to stay in view. */
  readonly subject = new Vector2()
  /** What the view would follow with no bounds. */
  readonly drive = new Vector2()
  readonly half = new Vector2()
  bounds: Bounds | undefined

  equals({ subject, drive, half, bounds }: Causes): boolean {
    return (
      subject.equals(this.subject) &&
      drive.equals(this.drive) &&
      half.equals(this.half) &&
      bounds === this.bounds
    )
  }
}

/** Tells the leaps of a confined place from its steady movement. */
export class Leap {
  /** As of the last `measure`. */
  readonly causes = new Causes()
  readonly place = new Vector2()
  readonly #by = new Vector2()

  /** Returns the part of the move to `place` that its causes do not account for. */
  measure(place: Vector2, { subject, drive, half, bounds }: Causes): Vector2 {
    const last = this.causes
    const by = this.#by.subVectors(place, this.place)
    const walked = Math.sqrt((subject.x - last.subject.x) ** 2 + (subject.y - last.subject.y) ** 2)
    const driven = Math.sqrt((drive.x - last.drive.x) ** 2 + (drive.y - last.drive.y) ** 2)
    const grown = Math.abs(half.x - last.half.x) + Math.abs(half.y - last.half.y)
    const same = bounds === last.bounds || sameOptions(bounds, last.bounds)
    const allowed = same ? FASTEST * (Math.max(walked, driven) + grown) : grown
    const length = Math.sqrt(by.x * by.x + by.y * by.y)
    const share = (bounds || last.bounds) && length > allowed + 1e-6 ? 1 - allowed / length : 0
    by.x *= share
    by.y *= share
    this.place.copy(place)
    last.subject.copy(subject)
    last.drive.copy(drive)
    last.half.copy(half)
    last.bounds = bounds
    return by
  }
}
