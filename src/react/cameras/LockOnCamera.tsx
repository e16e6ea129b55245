import type { ReactNode } from 'react'
import type { CameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import type { TargetProp } from '../../core/target-source.js'
import { type LockOnOptions, lockOnRig } from '../../rigs/lock-on/lock-on.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface LockOnCameraProps extends Props<Omit<LockOnOptions, 'lockOn'>>, CameraProps {
  /** The opponent: anything that `target` takes. */
  lockOn: TargetProp | undefined
}

export function useLockOnCamera(props: LockOnCameraProps): CameraHandle {
  return useCameraRig<LockOnOptions, LockOnCameraProps>(lockOnRig, props)
}

/** Holds the player and an opponent at two places on screen. With no opponent, it steps aside for the next camera. */
export function LockOnCamera(props: LockOnCameraProps): ReactNode {
  return <CameraChildren camera={useLockOnCamera(props)}>{props.children}</CameraChildren>
}
