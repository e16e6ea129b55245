import { Box3, Quaternion, Vector3 } from 'three'
import type { RigContext } from '../core/context.js'
import { Flatten } from '../core/flatten.js'
import { FrustumFit } from '../core/frustum-fit.js'
import { Gimbal, type GimbalOptions, gimbalProps } from '../core/gimbal.js'
import { Group } from '../core/group.js'
import { between, boolean, fieldOfView, list, nonNegative, number, oneOf, positive } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import { Shot } from '../core/shot.js'
import { PointSpring, Spring } from '../core/spring.js'
import { targetProp, type TargetSource } from '../core/target-source.js'

export interface GroupOptions extends GimbalOptions {
  targets: TargetSource[]
  /** What changes to fit them in. `"viewHeight"` is an orthographic camera. */
  fit: 'distance' | 'fov' | 'viewHeight'
  /** The part of the screen to leave empty round them, from 0 to 0.9. */
  padding: number
  /** Metres from the middle of the group: the least, when fitting by distance. */
  distance: number
  /** Degrees: the narrowest view, when fitting by field of view. */
  minFov: number
  /** Degrees: the widest view. Past it, the camera backs off. */
  maxFov: number
  /** The smallest orthographic view. */
  minViewHeight: number
  /** Seconds by which the camera trails the group. However long, no member leaves the screen. */
  smoothTime: number
}

/** The camera stays where one of the first few members can see it, with this much room. */
const LOOKOUTS = 4
const WALL_ROOM = 0.5
const AVOIDING = { smoothTime: 0.1 }

const toView = /* @__PURE__ */ new Quaternion()
const box = /* @__PURE__ */ new Box3()
const middle = /* @__PURE__ */ new Vector3()
const scratch = /* @__PURE__ */ new Vector3()
const fit = /* @__PURE__ */ new FrustumFit()

class GroupShot implements Rig<GroupOptions> {
  readonly gimbal: Gimbal
  readonly #group = new Group()
  readonly #middle = new PointSpring()
  readonly #distance = new Spring()
  /** The field of view, or an orthographic view's height. */
  readonly #size = new Spring()
  readonly #retreat = new PointSpring()
  readonly #last = new Shot()

  constructor(options: GroupOptions) {
    this.gimbal = new Gimbal(options)
  }

  ready({ targets }: GroupOptions): boolean {
    for (let i = 0; i < targets.length; i++) if (targets[i].read()) return true
    return false
  }

  update(shot: Shot, options: GroupOptions, context: RigContext): void {
    // With nobody left it holds its shot, while it is blended out.
    if (!this.ready(options)) return void shot.copy(this.#last)
    this.gimbal.update(shot.quaternion, options, context)
    this.#group.update(options.targets, context)
    toView.copy(shot.quaternion).invert()
    this.#findMiddle(shot)

    this.#fitPadded(shot, options, context)
    shot.frame(this.#middle.follow(middle, options, context), this.#distance.value)
    this.#loseNobody(shot)
    if (context.walls && !shot.lens.flatness) this.#avoidWalls(shot, options, context)
    this.#last.copy(shot)
  }

  /** Eases the lens and the distance towards those that show the group with its padding. */
  #fitPadded(shot: Shot, options: GroupOptions, context: RigContext): void {
    const { lens } = shot
    const distance = this.#distance
    const size = this.#size
    const flat = options.fit === 'viewHeight'
    if (options.fit === 'fov') lens.fov = options.maxFov
    fit.fill = 1 - options.padding
    this.#measure(shot.frame(middle, options.distance))
    distance.next = options.distance + Math.max(fit.setback, 0)
    distance.smoothTime = size.smoothTime = options.smoothTime
    distance.step(context)

    lens.flatness = Number(flat)
    if (options.fit === 'distance') return
    if (flat) size.next = Math.max(fit.viewHeight, options.minViewHeight)
    else size.next = Math.max(options.minFov, Math.min(fit.fov, options.maxFov))
    size.step(context)
    if (flat) lens.viewHeight = size.value
    else lens.fov = size.value
  }

  /** Widens the smoothed shot at once, if it trails too far to show everyone. */
  #loseNobody(shot: Shot): void {
    const { lens } = shot
    fit.fill = 1
    this.#measure(shot)
    if (lens.flatness) lens.viewHeight = Math.max(lens.viewHeight, fit.viewHeight)
    if (fit.setback > 0) shot.frame(shot.subject, this.#distance.value + fit.setback)
    lens.far = Math.max(lens.far, 2 * (this.#distance.value + Math.max(fit.setback, 0)))
  }

  /** One member behind a pillar does not move it. A wall that hides them all does, and the view widens to make up. */
  #avoidWalls(shot: Shot, { maxFov }: GroupOptions, context: RigContext): void {
    const { members } = this.#group
    const prober = context.walls?.probe(shot, context)
    if (!prober) return
    const { sweep } = prober
    let best = 0
    scratch.set(0, 0, 0)
    for (let i = 0; i < members.length && i < LOOKOUTS && best < 1; i++) {
      sweep.from.copy(members[i].centre)
      sweep.to.copy(shot.position)
      sweep.radius = WALL_ROOM
      sweep.ignore = members[i].source.body
      prober.castWhatFits()
      if (sweep.fraction <= best) continue
      best = sweep.fraction
      scratch.subVectors(sweep.from, sweep.to).multiplyScalar(1 - best)
    }
    const retreat = this.#retreat.follow(scratch, AVOIDING, context)
    if (retreat.x || retreat.y || retreat.z) {
      shot.position.add(retreat)
      this.#measure(shot)
      shot.lens.fov = Math.max(shot.lens.fov, Math.min(fit.fov, maxFov))
    }
    context.walls?.keepClear(shot, shot.position, context)
  }

  #findMiddle({ quaternion }: Shot): void {
    const { members, pull } = this.#group
    box.makeEmpty()
    for (let i = 0; i < members.length; i++) {
      const { x, y, z } = scratch.copy(members[i].centre).applyQuaternion(toView)
      const { radius } = members[i]
      box.min.x = Math.min(box.min.x, x - radius)
      box.min.y = Math.min(box.min.y, y - radius)
      box.min.z = Math.min(box.min.z, z - radius)
      box.max.x = Math.max(box.max.x, x + radius)
      box.max.y = Math.max(box.max.y, y + radius)
      box.max.z = Math.max(box.max.z, z + radius)
    }
    box.getCenter(middle).applyQuaternion(quaternion).add(pull)
  }

  #measure({ lens, position }: Shot): void {
    const { members } = this.#group
    fit.start(lens)
    for (let i = 0; i < members.length; i++) {
      fit.centre.subVectors(members[i].centre, position).applyQuaternion(toView)
      fit.radius = members[i].radius
      fit.add()
    }
    fit.finish()
  }
}

export const groupRig: RigDefinition<GroupOptions> = {
  name: 'GroupCamera',
  fov: 45,
  props: {
    ...gimbalProps(-0.5),
    yaw: number(Math.PI),
    inheritView: boolean(false),
    targets: list(targetProp),
    fit: oneOf('distance', 'fov', 'viewHeight'),
    padding: between(0.2, 0, 0.9),
    distance: positive(10),
    minFov: fieldOfView(20),
    maxFov: fieldOfView(85),
    minViewHeight: positive(8),
    smoothTime: nonNegative(0.3),
  },
  stages: [Flatten],
  create: (options) => new GroupShot(options),
}
