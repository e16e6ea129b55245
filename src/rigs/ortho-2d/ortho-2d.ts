import { Euler, Vector2, Vector3 } from 'three'
import { keepInZone } from '../../core/aiming/framing.js'
import { LookAhead } from '../../core/aiming/look-ahead.js'
import { Zoom } from '../../core/aiming/zoom.js'
import { MOVE_KEYS, ROTATE_KEYS, ZOOM_KEYS } from '../../core/bindings.js'
import type { RigContext } from '../../core/context.js'
import { PlaneSpring } from '../../core/motion/plane-spring.js'
import { Spring } from '../../core/motion/spring.js'
import type { Rig, RigDefinition } from '../../core/rig.js'
import type { Shot } from '../../core/shot.js'
import { Flatten } from '../../core/stages/flatten.js'
import { devicePixels, fitWholeScale, PixelSnap } from '../../core/stages/pixel-snap.js'
import { Confiner } from './confiner.js'
import { FlatChange } from './flat-change.js'
import { FlatView } from './flat-view.js'
import { type Ortho2DOptions, ortho2DProps } from './options.js'
import { PlatformSnap } from './platform-snap.js'
import { attract } from './points-of-interest.js'
import { Rooms } from './rooms.js'

const ZOOM_LEVELS = [0.25, 8]

const subject = /* @__PURE__ */ new Vector2()
const focus = /* @__PURE__ */ new Vector2()
/** From the centre to what the cursor pointed at before this frame's zoom. */
const underCursor = /* @__PURE__ */ new Vector2()
const trailing = /* @__PURE__ */ new Vector2()
const scratch = /* @__PURE__ */ new Vector2()
const point = /* @__PURE__ */ new Vector3()
const euler = /* @__PURE__ */ new Euler()

/** Works in plane coordinates: x, and y or z. */
class Ortho2D implements Rig<Ortho2DOptions> {
  /** The view as it is, and as it will be once it has stopped zooming. */
  readonly #view = new FlatView()
  readonly #restingView = new FlatView()
  readonly #zoom = new Zoom()
  readonly #wholeScale = new Spring()
  readonly #goal = new Vector2()
  readonly #trail = new PlaneSpring()
  readonly #centre = new Vector2()
  readonly #change = new FlatChange()
  readonly #confiner = new Confiner()
  readonly #rooms = new Rooms()
  readonly #lookAhead = new LookAhead()
  readonly #platformSnap = new PlatformSnap()
  #turned = 0
  #givenCenter: Vector2 | undefined
  #started = false
  #options: Ortho2DOptions | undefined
  /** The height of the picture in device pixels, while the scale is whole or is easing out of being so. */
  #pixelHeight = 0

  update(shot: Shot, options: Ortho2DOptions, context: RigContext): void {
    const { snap } = context
    const before = this.#options ?? options
    this.#options = options
    // History means nothing in another plane, so the rig starts afresh there and the picture eases over.
    if (options.plane !== before.plane || options.screenSpace !== before.screenSpace) {
      this.#change.start(shot, before)
      context.snap = true
    }
    this.#frame(shot, options, context)
    context.snap = snap
    this.#change.apply(shot, options, context)
  }

  #frame(shot: Shot, options: Ortho2DOptions, context: RigContext): void {
    const { lens } = shot
    const topDown = options.plane === 'xz' && !options.screenSpace
    shot.subject.addVectors(context.target.position, options.pivot)
    if (options.screenSpace) {
      lens.viewHeight = context.viewport.height
      this.#centre.set(context.viewport.width / 2, context.viewport.height / 2)
    } else {
      if (options.rotate) this.#turned += context.intent.rotate * options.rotate.speed * context.dt
      this.#move(shot, options, context)
    }

    lens.flatness = 1
    euler.set(topDown ? -Math.PI / 2 : 0, 0, options.screenSpace ? 0 : options.roll + this.#turned)
    shot.quaternion.setFromEuler(euler)
    const { x, y } = this.#centre
    if (topDown) shot.position.set(x, options.distance, y)
    else shot.position.set(x, y, options.distance)
    shot.framed = true
    if (!options.follow || options.screenSpace) shot.subject.set(x, topDown ? 0 : y, topDown ? y : 0)
  }

  #move(shot: Shot, options: Ortho2DOptions, context: RigContext): void {
    const goal = this.#goal
    this.#restingView.toPlane(underCursor.copy(context.pointer))
    this.#resize(shot, options, context)
    this.#view.project(shot.subject, subject)
    const asFramed = options.follow && this.#follow(shot, options, context)
    if (!options.follow) this.#pan(options, context)
    this.#started = true

    const confiner = this.#confiner
    const trail = this.#trail
    confiner.bounds = this.#rooms.update(subject, options.rooms, context) ?? options.bounds
    confiner.subject.copy(subject)
    confiner.drive.copy(options.follow ? focus : goal)
    confiner.half.copy(this.#restingView.extent)
    confiner.confine(goal)
    if (asFramed && !context.snap)
      confiner.steady(
        goal,
        scratch.subVectors(focus, this.#view.toPlane(trailing.copy(options.screenPosition))),
      )
    if (options.follow) confiner.carry(trail, goal)
    trail.smoothTime = options.smoothTime
    const centre = this.#centre.copy(trail.follow(goal, context))
    if (options.follow) this.#limitLag(options)

    // A rigid free view has already taken any leap of its goal, so it cannot be the measure of one.
    if (options.follow || (options.smoothTime > 0 && !context.snap)) confiner.drive.copy(trail.value)
    if (!options.follow) confiner.subject.copy(confiner.drive)
    confiner.half.copy(this.#view.extent)
    confiner.hold(centre, context)
  }

  #resize(shot: Shot, options: Ortho2DOptions, context: RigContext): void {
    const { lens } = shot
    const zoom = this.#zoom
    const wholeScale = this.#wholeScale
    zoom.given = options.zoomLevel
    if (zoom.isStale(options)) zoom.limit(options.minZoomLevel, options.maxZoomLevel, ZOOM_LEVELS)
    zoom.notch = options.zoomStep ?? 0
    wholeScale.smoothTime = zoom.smoothTime = options.smoothTime
    zoom.update(context)

    const angle = options.roll + this.#turned
    this.#restingView.angle = this.#view.angle = angle
    this.#restingView.topDown = this.#view.topDown = options.plane === 'xz'
    lens.viewHeight = options.viewHeight * zoom.goal
    fitWholeScale(shot, options, context)
    this.#restingView.fit(lens)
    wholeScale.goal = wholeScale.next = lens.viewHeight
    const pixelHeight = devicePixels(context.viewport).y
    // A resize is a cut already, and easing from it would show scales that are not whole.
    if (this.#pixelHeight && this.#pixelHeight !== pixelHeight) wholeScale.value = wholeScale.goal
    if (options.pixelsPerUnit || this.#pixelHeight) wholeScale.step(context)
    else wholeScale.value = options.viewHeight * zoom.value
    if (options.pixelsPerUnit || this.#pixelHeight)
      this.#pixelHeight = options.pixelsPerUnit || wholeScale.value !== wholeScale.goal ? pixelHeight : 0
    lens.viewHeight = wholeScale.value
    this.#view.fit(lens)
  }

  /** Moves the goal. Returns false if the soft zone had to overrule the framing. */
  #follow(shot: Shot, options: Ortho2DOptions, context: RigContext): boolean {
    const view = this.#view
    point.copy(shot.subject)
    const platforms = options.platformSnap && !view.topDown
    this.#platformSnap.apply(point, platforms, context)
    view.project(this.#lookAhead.lead(point, options.lookAhead, context), focus)
    attract(focus, subject, options.pointsOfInterest)

    view.toScreen(scratch.subVectors(focus, this.#goal))
    // A platform is framed exactly, or landing on a low one would not move the view.
    if (platforms) scratch.y = options.screenPosition.y
    if (context.snap) scratch.copy(options.screenPosition)
    keepInZone(scratch, options.screenPosition, options.deadZone)
    this.#goal.subVectors(focus, view.toPlane(scratch))
    view.toScreen(scratch.subVectors(subject, this.#goal))
    if (!keepInZone(scratch, options.screenPosition, options.softZone)) return true
    this.#goal.subVectors(subject, view.toPlane(scratch))
    return false
  }

  /** Never past the goal, which the bounds may be holding back. */
  #limitLag({ screenPosition, softZone }: Ortho2DOptions): void {
    const view = this.#view
    view.toScreen(trailing.subVectors(subject, this.#centre))
    if (!keepInZone(scratch.copy(trailing), screenPosition, softZone)) return
    const { x, y } = view.toScreen(focus.subVectors(subject, this.#goal))
    scratch.x = Math.max(Math.min(trailing.x, x), Math.min(scratch.x, Math.max(trailing.x, x)))
    scratch.y = Math.max(Math.min(trailing.y, y), Math.min(scratch.y, Math.max(trailing.y, y)))
    this.#centre.subVectors(subject, view.toPlane(scratch))
  }

  #pan({ center, viewHeight, panSpeed = viewHeight }: Ortho2DOptions, context: RigContext): void {
    const { intent, viewport, pointer } = context
    const goal = this.#goal
    const view = this.#view
    if (!this.#started) goal.copy(subject)
    if (center && !this.#givenCenter?.equals(center)) goal.copy(center)
    this.#givenCenter = center

    // The centre steps with the zoom, so that their springs keep the point under the cursor still between them.
    if (intent.zoom && this.#started) {
      goal.add(underCursor.sub(this.#restingView.toPlane(scratch.copy(pointer))))
      this.#trail.stepGoal(underCursor)
    }
    scratch.x = (-2 * intent.pan.x) / viewport.width
    scratch.y = (-2 * intent.pan.y) / viewport.height
    goal.add(view.toPlane(scratch))
    this.#trail.shift(scratch)

    const level = this.#zoom.value
    const speed = typeof panSpeed === 'number' ? panSpeed * level : panSpeed(level) || 0
    const { x, z } = intent.move
    const travel = (speed * context.dt) / Math.max(Math.sqrt(x * x + z * z), 1)
    scratch.x = (x * travel) / view.half.x
    scratch.y = (z * travel) / view.half.y
    subject.copy(goal.add(view.toPlane(scratch)))
  }
}

export const ortho2DRig: RigDefinition<Ortho2DOptions> = {
  name: 'Ortho2DCamera',
  props: /* @__PURE__ */ ortho2DProps(),
  glide: ['viewHeight', 'pivot', 'roll', 'distance', 'screenPosition', 'deadZone', 'softZone'],
  stages: [Flatten, PixelSnap],
  bindings: ({ follow, rotate, screenSpace }) =>
    screenSpace
      ? {}
      : {
          zoom: true,
          pan: follow ? [] : ['left', 'middle'],
          moveStick: !follow && 'left',
          keys: {
            ...ZOOM_KEYS,
            ...(!follow && MOVE_KEYS),
            ...(rotate && ROTATE_KEYS),
          },
        },
  create: () => new Ortho2D(),
}
