import { Box3, Quaternion, Vector3 } from 'three'
import { EdgeGuard } from '../../core/aiming/edge-guard.js'
import { Gimbal, type GimbalOptions, gimbalProps } from '../../core/aiming/gimbal.js'
import type { RigContext } from '../../core/context.js'
import { GentleSpring } from '../../core/motion/gentle-spring.js'
import { PointSpring, Spring } from '../../core/motion/spring.js'
import {
  between,
  boolean,
  fieldOfView,
  list,
  nonNegative,
  number,
  oneOf,
  positive,
} from '../../core/props.js'
import type { Rig, RigDefinition } from '../../core/rig.js'
import type { Shot } from '../../core/shot.js'
import { Flatten } from '../../core/stages/flatten.js'
import { targetProp, type TargetSource } from '../../core/target-source.js'
import { FrustumFit } from './frustum-fit.js'
import { GroupTether } from './group-tether.js'
import { Group, type Member } from './members.js'

export interface GroupOptions extends GimbalOptions {
  targets: TargetSource[]
  /** What changes to fit them in. `"viewHeight"` is an orthographic camera. */
  fit: 'distance' | 'fov' | 'viewHeight'
  /** The part of the screen to leave empty round them, from 0 to 0.9. */
  padding: number
  /** Metres from the middle of the group: the nearest that it stands. */
  minDistance: number
  /** Degrees: the narrowest view, when fitting by field of view. */
  minFov: number
  /** Degrees: the widest view. Past it, the camera backs off. */
  maxFov: number
  /** The smallest orthographic view. */
  minViewHeight: number
  /** Seconds by which the camera trails the group. However long, no member leaves the screen. */
  smoothTime: number
}

/** Keeping members on screen sets in over half the padding, or over this part of the screen if that is more. */
const LEAST_CUSHION = 0.05

const toView = /* @__PURE__ */ new Quaternion()
const box = /* @__PURE__ */ new Box3()
const middle = /* @__PURE__ */ new Vector3()
const fit = /* @__PURE__ */ new FrustumFit()
const guard = /* @__PURE__ */ new EdgeGuard()

class GroupShot implements Rig<GroupOptions> {
  readonly gimbal: Gimbal
  readonly #group = new Group()
  readonly #middle = new PointSpring()
  readonly #distance = new Spring()
  readonly #fov = new Spring()
  readonly #viewHeight = new Spring()
  readonly #flatness = new GentleSpring()
  readonly #tether = new GroupTether()
  /** Degrees added to the view while a wall holds the camera in. */
  readonly #widening = new GentleSpring()

  constructor(options: GroupOptions) {
    this.gimbal = new Gimbal(options)
  }

  ready({ targets }: GroupOptions): boolean {
    for (let i = 0; i < targets.length; i++) if (targets[i].read()) return true
    return false
  }

  update(shot: Shot, options: GroupOptions, context: RigContext): void {
    // With nobody left it frames them where they were last seen, while it is blended out.
    if (this.ready(options)) this.#group.update(options, context)
    this.gimbal.update(shot.quaternion, options, context)
    toView.copy(shot.quaternion).invert()
    this.#findMiddle(shot)

    this.#fitPadded(shot, options, context)
    this.#middle.smoothTime = options.smoothTime
    shot.subject.copy(this.#middle.follow(middle, context))
    shot.position.x = shot.position.y = 0
    shot.position.z = this.#distance.value
    shot.position.applyQuaternion(shot.quaternion).add(shot.subject)
    this.#loseNobody(shot, options)
    if (context.walls && shot.lens.flatness === 0) this.#avoidWalls(shot, options, context)
  }

  /** Eases the lens and the distance towards those that show the group with its padding. */
  #fitPadded(shot: Shot, options: GroupOptions, context: RigContext): void {
    const { lens, position } = shot
    const distance = this.#distance
    const fov = this.#fov
    const viewHeight = this.#viewHeight
    const flatness = this.#flatness
    if (options.fit === 'fov') lens.fov = options.maxFov
    shot.framed = true
    position.x = position.y = 0
    position.z = options.minDistance
    position.applyQuaternion(shot.quaternion).add(middle)
    fit.fill = 1 - options.padding
    this.#measure(shot)

    distance.next = options.minDistance + Math.max(fit.setback, 0)
    fov.next = lens.fov
    if (options.fit === 'fov') fov.next = Math.max(options.minFov, Math.min(fit.fov, options.maxFov))
    viewHeight.next = Math.max(fit.viewHeight, options.minViewHeight)
    flatness.goal = Number(options.fit === 'viewHeight')
    distance.smoothTime = fov.smoothTime = viewHeight.smoothTime = options.smoothTime
    distance.step(context)
    fov.step(context)
    viewHeight.step(context)
    flatness.step(context)
    lens.fov = fov.value
    lens.viewHeight = viewHeight.value
    lens.flatness = Math.max(0, Math.min(flatness.value, 1))
  }

  #loseNobody(shot: Shot, { padding }: GroupOptions): void {
    const { members } = this.#group
    const { lens, subject, position } = shot
    const flatDistance = lens.viewHeight / 2 / Math.tan(lens.fov * (Math.PI / 360))
    const depth = this.#distance.value + lens.flatness * (flatDistance - this.#distance.value)
    guard.fill = 1
    guard.cushion = Math.max(padding / 2, LEAST_CUSHION) * depth
    guard.start(shot)
    for (let i = 0; i < members.length; i++) {
      const { centre, radius, right } = members[i]
      guard.centre.x = subject.x + (centre.x - subject.x) * right
      guard.centre.y = subject.y + (centre.y - subject.y) * right
      guard.centre.z = subject.z + (centre.z - subject.z) * right
      guard.radius = radius.value * right
      guard.add()
    }
    guard.measure()
    guard.apply(shot)
    const { x, y, z } = guard.centre.subVectors(position, subject)
    lens.far = Math.max(lens.far, 3 * Math.sqrt(x * x + y * y + z * z))
  }

  /** The view widens to make up for the distance that a wall takes. */
  #avoidWalls(shot: Shot, { maxFov }: GroupOptions, context: RigContext): void {
    const widening = this.#widening
    this.#tether.update(shot, this.#group.members, context)
    widening.goal = 0
    if (this.#tether.held) {
      this.#measure(shot)
      widening.goal = Math.max(Math.min(fit.fov, maxFov) - shot.lens.fov, 0)
    }
    widening.step(context)
    shot.lens.fov += widening.value
    context.walls?.keepClear(shot, shot.position, context)
  }

  #findMiddle({ quaternion }: Shot): void {
    const { members, pull } = this.#group
    box.makeEmpty()
    for (let i = 0; i < members.length; i++) {
      const { x, y, z } = this.#sphereOf(members[i]).applyQuaternion(toView)
      const { radius } = fit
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
      this.#sphereOf(members[i]).sub(position).applyQuaternion(toView)
      fit.add()
    }
    fit.finish()
  }

  /** Writes the sphere to frame into `fit`. While a member joins or leaves, it grows from the mean or shrinks into it. */
  #sphereOf({ centre, radius, say }: Member): Vector3 {
    const { mean } = this.#group
    fit.centre.x = mean.x + (centre.x - mean.x) * say
    fit.centre.y = mean.y + (centre.y - mean.y) * say
    fit.centre.z = mean.z + (centre.z - mean.z) * say
    fit.radius = radius.value * say
    return fit.centre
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
    minDistance: positive(10),
    minFov: fieldOfView(20),
    maxFov: fieldOfView(85),
    minViewHeight: positive(8),
    smoothTime: nonNegative(0.3),
  },
  glide: ['padding', 'minDistance', 'minFov', 'maxFov', 'minViewHeight'],
  stages: [Flatten],
  create: (options) => new GroupShot(options),
}
