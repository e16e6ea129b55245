import { Quaternion, Vector3 } from 'three'
import { TURN } from '../angles.js'
import type { Shot } from '../shot.js'

interface Share {
  share: number
}

/** Subjects nearer than this are the same thing seen two ways, such as a head and a chest. */
const SAME_SUBJECT = 3

const WHOLE = { share: 1 }
const HALF_DEGREE = Math.PI / 360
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
    this.tilt.premultiply(this.heading(turn).invert())
    this.boom.subVectors(shot.position, (shot.framed ? shot : other).subject)
    this.boom.applyQuaternion(turn.copy(shot.quaternion).invert())
    const { x, y, z } = this.boom
    const slope = Math.tan(lens.fov * HALF_DEGREE)
    this.focus =
      mixed || lens.flatness % 1 ? lens.viewHeight / 2 / slope : Math.sqrt(x * x + y * y + z * z + 1)
    this.halfHeight = lens.flatness ? lens.viewHeight / 2 : this.focus * slope
  }

  heading(out: Quaternion): Quaternion {
    return out.set(0, Math.sin(this.yaw / 2), 0, Math.cos(this.yaw / 2))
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
  mix(shot: Shot, to: Shot, layer: Share, mixed = false): void {
    a.split(shot, to, shot.horizon, mixed)
    b.split(to, shot, shot.horizon, false)
    this.arcs ??= shot.framed && to.framed && shot.subject.distanceTo(to.subject) < SAME_SUBJECT
    this.swing = b.yaw - a.yaw - TURN * Math.round((b.yaw - a.yaw - this.swing) / TURN)

    a.yaw += this.swing * layer.share
    mixTilts(layer)
    a.heading(shot.quaternion).multiply(a.tilt).premultiply(shot.horizon)
    mixLenses(shot, to, layer)
    if (to.framed) mixPoints(shot.subject, to.subject, shot.framed ? layer : WHOLE)
    shot.framed ||= to.framed
    if (this.arcs)
      shot.position
        .copy(mixPoints(a.boom, b.boom, layer))
        .applyQuaternion(shot.quaternion)
        .add(shot.subject)
    else mixPoints(shot.position, to.position, layer)
  }
}

// three's `lerp` and `slerp` take a number, which V8 boxes wherever it has not inlined them.
function mixPoints(point: Vector3, to: Vector3, { share }: Share): Vector3 {
  point.x += (to.x - point.x) * share
  point.y += (to.y - point.y) * share
  point.z += (to.z - point.z) * share
  return point
}

/** A tilt has no yaw, so it is a turn about a level axis. */
function mixTilts({ share }: Share): void {
  const { x, z, w } = a.tilt
  const to = b.tilt
  const dot = x * to.x + z * to.z + w * to.w
  const angle = Math.acos(Math.min(Math.abs(dot), 1)) + 1e-9
  const kept = Math.sin((1 - share) * angle) / Math.sin(angle)
  const taken = Math.sin((dot < 0 ? -share : share) * angle) / Math.sin(angle)
  a.tilt.set(x * kept + to.x * taken, 0, z * kept + to.z * taken, w * kept + to.w * taken)
}

function mixLenses({ lens }: Shot, { lens: to }: Shot, { share: t }: Share): void {
  // Between perspectives the angle of view is mixed, and with a flat view the subject's size. A mix of several
  // shots may be any part flat, so it takes that part of each.
  const deep = (1 - lens.flatness) * (1 - to.flatness)
  const focus = a.focus + (b.focus - a.focus) * t
  lens.fov += (to.fov - lens.fov) * t
  let slope = Math.tan(lens.fov * HALF_DEGREE)
  if (deep < 1) {
    slope += ((a.halfHeight + (b.halfHeight - a.halfHeight) * t) / focus - slope) * (1 - deep)
    lens.fov = Math.atan(slope) / HALF_DEGREE
  }
  lens.viewHeight = 2 * slope * focus
  lens.flatness += (to.flatness - lens.flatness) * t
  lens.near += (to.near - lens.near) * t
  lens.far += (to.far - lens.far) * t
  // Scaled with the lens, the subject stays between its two places on screen.
  for (let i = 0; i < 2; i++) {
    const parts = i ? b : a
    const widening = 1 + deep * ((slope * parts.focus) / parts.halfHeight - 1)
    parts.boom.x *= widening
    parts.boom.y *= widening
  }
}
