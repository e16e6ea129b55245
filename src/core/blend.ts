import { MathUtils, Quaternion, Vector3 } from 'three'
import { wrapAngle } from './angles.js'
import type { Shot } from './shot.js'

const { lerp } = MathUtils

/** Subjects nearer than this are the same thing seen two ways, such as a head and a chest. */
const SAME_SUBJECT = 3

const UP = /* @__PURE__ */ new Vector3(0, 1, 0)
const turn = /* @__PURE__ */ new Quaternion()

/** A shot split into parts that can be mixed without making roll or losing the subject. */
class Parts {
  /** The turn about the world's up, and what is left: for a level camera, pitch alone. */
  yaw = 0
  readonly tilt = new Quaternion()
  /** From the subject to the eye, in the camera's own axes. */
  readonly boom = new Vector3()
  /** The distance at which sizes are matched, and half the view's height there. */
  focus = 0
  halfHeight = 0

  split(shot: Shot, other: Shot, horizon: Quaternion, mixed: boolean): void {
    const { lens } = shot
    this.tilt.copy(horizon).invert().multiply(shot.quaternion)
    this.yaw = 2 * Math.atan2(this.tilt.y, this.tilt.w)
    this.tilt.premultiply(turn.set(0, -Math.sin(this.yaw / 2), 0, Math.cos(this.yaw / 2)))
    this.boom.subVectors(shot.position, (shot.framed ? shot : other).subject)
    this.boom.applyQuaternion(turn.copy(shot.quaternion).invert())
    this.focus =
      mixed || lens.flatness % 1 ? lens.viewHeight / 2 / lens.slope : Math.sqrt(this.boom.lengthSq() + 1)
    this.halfHeight = lens.flatness ? lens.viewHeight / 2 : this.focus * lens.slope
  }
}

const a = /* @__PURE__ */ new Parts()
const b = /* @__PURE__ */ new Parts()

/** The way from one shot to another. It remembers its choices, so that the path does not change under it. */
export class Blend {
  /** Whether it circles the subject instead of going straight. Undefined until its first frame. */
  arcs: boolean | undefined
  /** The turn from the first shot's yaw to the second's, which may grow past half a turn. */
  swing = 0

  /** Moves `shot` towards `to` by `layer.share`. `mixed` says that `shot` came out of an earlier mix. */
  mix(shot: Shot, to: Shot, layer: { share: number }, mixed = false): void {
    const t = layer.share
    a.split(shot, to, shot.horizon, mixed)
    b.split(to, shot, shot.horizon, false)
    this.arcs ??= shot.framed && to.framed && shot.subject.distanceTo(to.subject) < SAME_SUBJECT
    this.swing += wrapAngle(b.yaw - a.yaw - this.swing)

    shot.quaternion
      .setFromAxisAngle(UP, a.yaw + this.swing * t)
      .multiply(a.tilt.slerp(b.tilt, t))
      .premultiply(shot.horizon)
    mixLenses(shot, to, layer)
    if (to.framed) shot.subject.lerp(to.subject, shot.framed ? t : 1)
    shot.framed ||= to.framed
    if (this.arcs)
      shot.position.copy(a.boom.lerp(b.boom, t)).applyQuaternion(shot.quaternion).add(shot.subject)
    else shot.position.lerp(to.position, t)
  }
}

function mixLenses({ lens }: Shot, { lens: to }: Shot, { share: t }: { share: number }): void {
  // Between perspectives the angle of view is mixed, and with a flat view the subject's size. A mix of several
  // shots may be any part flat, so it takes that part of each.
  const deep = (1 - lens.flatness) * (1 - to.flatness)
  const focus = lerp(a.focus, b.focus, t)
  lens.fov = lerp(lens.fov, to.fov, t)
  if (deep < 1) lens.slope = lerp(lerp(a.halfHeight, b.halfHeight, t) / focus, lens.slope, deep)
  const { slope } = lens
  lens.viewHeight = 2 * slope * focus
  lens.flatness += (to.flatness - lens.flatness) * t
  lens.near = lerp(lens.near, to.near, t)
  lens.far = lerp(lens.far, to.far, t)
  // Scaled with the lens, the subject stays between its two places on screen.
  for (let i = 0; i < 2; i++) {
    const parts = i ? b : a
    const widening = 1 + deep * ((slope * parts.focus) / parts.halfHeight - 1)
    parts.boom.x *= widening
    parts.boom.y *= widening
  }
}
