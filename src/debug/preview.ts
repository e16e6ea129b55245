import { RigContext } from '../core/context.js'
import type { VirtualCamera } from '../core/direction/virtual-camera.js'
import type { Rig } from '../core/rig.js'
import { Shot } from '../core/shot.js'

const standIns = /* @__PURE__ */ new WeakMap<object, { rig: Rig<unknown>; context: RigContext }>()

/** What an idle camera would show. A second rig works it out, so that looking changes nothing in the game. */
export function preview({ definition, common, options }: VirtualCamera, aspect: number): Shot | null {
  const standIn = standIns.get(common) ?? { rig: definition.create(options), context: new RigContext() }
  const { rig, context } = standIn
  const shot = new Shot()
  standIns.set(common, standIn)
  Object.assign(context, { dt: 0, snap: true })
  context.target.follow(common.target)
  if (!context.target.update(context) || rig.ready?.(options) === false) return null
  Object.assign(shot.lens, { fov: common.fov, near: common.near, aspect })
  if (common.focalLength) shot.lens.setFocalLength(common.focalLength, common.filmGauge)
  rig.update(shot, options, context)
  return shot
}
