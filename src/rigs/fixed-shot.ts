import { MathUtils, Vector3 } from 'three'
import { FramedAim, type FramedAimOptions } from '../core/aiming/framed-aim.js'
import { framingProps } from '../core/aiming/framing.js'
import { angleLimitProps, type AngleLimits } from '../core/aiming/gimbal.js'
import type { RigContext } from '../core/context.js'
import { Spring } from '../core/motion/spring.js'
import { feature, fieldOfView, nonNegative, optional, positive, vector3 } from '../core/props.js'
import type { Rig, RigDefinition } from '../core/rig.js'
import type { Shot } from '../core/shot.js'

export interface KeepSize {
  /** Metres from the bottom of the view to the top, at the subject. */
  viewHeight: number
  minFov: number
  maxFov: number
}

export interface FixedShotOptions extends FramedAimOptions, AngleLimits {
  /** Where the camera stands, in the world. */
  position: Vector3
  /** Seconds by which panning and zooming trail the target. 0 is rigid. */
  smoothTime: number
  /** Zooms to keep the subject the same size on screen. */
  keepSize: KeepSize | false
}

class FixedShot implements Rig<FixedShotOptions> {
  readonly #aim = new FramedAim()
  readonly #zoom = new Spring()

  update(shot: Shot, options: FixedShotOptions, context: RigContext): void {
    const { lookAt, keepSize } = options
    const { lens } = shot
    shot.position.copy(options.position)
    if (lookAt) shot.subject.copy(lookAt)
    else context.target.pivot(options.pivot, shot.subject)
    shot.framed = true

    const givenFov = lens.fov
    if (keepSize) {
      lens.slope = keepSize.viewHeight / 2 / shot.position.distanceTo(shot.subject)
      lens.fov = MathUtils.clamp(lens.fov, keepSize.minFov, keepSize.maxFov)
    }
    lens.fov = givenFov * this.#zoom.follow(lens.fov / givenFov, options.smoothTime, context)
    this.#aim.update(shot, options, context)
  }
}

export const fixedShotRig: RigDefinition<FixedShotOptions> = {
  name: 'FixedShotCamera',
  fov: 50,
  cuts: true,
  props: {
    position: vector3([5, 4, 8]),
    lookAt: optional(vector3()),
    pivot: optional(vector3()),
    ...framingProps(0.1),
    ...angleLimitProps(-Math.PI / 2, Math.PI / 2),
    smoothTime: nonNegative(0.25),
    keepSize: feature(false, { viewHeight: positive(5), minFov: fieldOfView(5), maxFov: fieldOfView(80) }),
  },
  glide: ['position', 'lookAt', 'pivot', 'screenPosition'],
  create: () => new FixedShot(),
}
