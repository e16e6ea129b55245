import type { ReactNode } from 'react'
import type { TurningCameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import type { TargetProp } from '../../core/target-source.js'
import { type GroupOptions, groupRig } from '../../rigs/group/group.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface GroupCameraProps
  extends Props<Omit<GroupOptions, 'targets'>>, CameraProps<TurningCameraHandle> {
  /** Anything that `target` takes, each with a `radius` and a `weight` if it needs them. */
  targets: readonly TargetProp[]
}

export function useGroupCamera(props: GroupCameraProps): TurningCameraHandle {
  return useCameraRig<GroupOptions, GroupCameraProps>(groupRig, props)
}

/** Keeps any number of targets on screen. With none, it steps aside for the next camera. */
export function GroupCamera(props: GroupCameraProps): ReactNode {
  return <CameraChildren camera={useGroupCamera(props)}>{props.children}</CameraChildren>
}
