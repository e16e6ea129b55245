import { Vector2, Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import type { Shot } from '../../core/shot.js'
import type { Ground } from './ground.js'

/** A line of sight is taken to fall at least this steeply, so that the sky can be grabbed too. */
const SHALLOWEST = 0.1
/** A hollow is looked for this many times as far away as level ground would be. */
const HOLLOW = 3
/** A cursor that is within this of where it should be, in half screens, still has the same hold. */
const SAME_HOLD = 1e-4

const origin = /* @__PURE__ */ new Vector3()
const direction = /* @__PURE__ */ new Vector3()
const drag = /* @__PURE__ */ new Vector2()
const scratch = /* @__PURE__ */ new Vector2()

/** Holds a point of the ground under the cursor, through a drag or a zoom. Points are in level axes. */
export class GroundGrip {
  holding = false
  readonly point = new Vector3()
  /** Set this before `update`: the height to take hold at where the cursor is not over any ground. */
  level = 0.5
  readonly #screen = new Vector2()

  /** Takes hold, or moves the hold, by this frame's input. `shot` is still the last frame's. */
  update(shot: Shot, ground: Ground, context: RigContext): void {
    const { intent, viewport, pointer } = context
    if (!intent.pan.x && !intent.pan.y && !intent.zoom) return
    drag.x = (2 * intent.pan.x) / viewport.width
    drag.y = (2 * intent.pan.y) / viewport.height
    // The pointer stops at the edge of the view, and a drag goes on past it.
    scratch.addVectors(this.#screen, drag).clampScalar(-1, 1).sub(pointer)
    if (!this.holding || Math.abs(scratch.x) + Math.abs(scratch.y) > SAME_HOLD) {
      this.#screen.subVectors(pointer, drag)
      this.point.y = this.level
      this.#sight(shot, context)
      this.point.copy(direction).multiplyScalar(HOLLOW).add(origin)
      if (!ground.pick(origin, this.point, shot, context)) this.point.addVectors(origin, direction)
    }
    this.#screen.add(drag)
    this.holding = true
  }

  /** Writes how far the shot has to move, in x and z, to have the point under the cursor. */
  slip(shot: Shot, context: RigContext, out: Vector2): Vector2 {
    this.#sight(shot, context)
    out.x = this.point.x - origin.x - direction.x
    out.y = this.point.z - origin.z - direction.z
    return out
  }

  /** Writes the line of sight: from `origin`, by `direction`, to the point's height. */
  #sight({ lens, position, quaternion }: Shot, { target }: RigContext): void {
    const flat = lens.flatness === 1
    const half = flat ? lens.viewHeight / 2 : Math.tan(lens.fov * (Math.PI / 360))
    const across = flat ? origin : direction
    origin.set(0, 0, 0)
    direction.set(0, 0, -1)
    across.x = this.#screen.x * half * lens.aspect
    across.y = this.#screen.y * half
    target.toLevel(origin.applyQuaternion(quaternion).add(position))
    target.toLevel(direction.applyQuaternion(quaternion))
    direction.y = Math.min(direction.y, -SHALLOWEST)
    const length = (this.point.y - origin.y) / direction.y
    direction.x *= length
    direction.y *= length
    direction.z *= length
  }
}
