import type { RigDefinition } from '../core/rig.js'
import { useCameraRig } from '../react/use-camera-rig.js'
import { type FlyOptions, flyRig } from '../rigs/fly.js'

const scoutRig: RigDefinition<FlyOptions> = {
  ...flyRig,
  create(first) {
    const fly = flyRig.create(first)
    let fov: number | undefined
    return {
      gimbal: fly.gimbal,
      update(shot, options, context) {
        shot.lens.fov = fov ??= (context.outgoing ?? shot).lens.fov
        context.inherit = true
        fly.update(shot, options, context)
      },
    }
  },
}

/** A fly camera that starts with the direction and lens of whatever was on screen, even a fixed shot. */
export function Scout(): null {
  useCameraRig(scoutRig, { name: 'Flying', priority: Number.MAX_VALUE, input: { pointerLock: false } })
  return null
}
