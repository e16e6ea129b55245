import type { ReactNode } from 'react'
import type { TurningCameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type FirstPersonOptions, firstPersonRig } from '../../rigs/first-person.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface FirstPersonCameraProps extends Props<FirstPersonOptions>, CameraProps<TurningCameraHandle> {}

export function useFirstPersonCamera(props?: FirstPersonCameraProps): TurningCameraHandle {
  return useCameraRig(firstPersonRig, props)
}

/** Sees through the player's eyes. A click locks the pointer. */
export function FirstPersonCamera(props: FirstPersonCameraProps): ReactNode {
  return <CameraChildren camera={useFirstPersonCamera(props)}>{props.children}</CameraChildren>
}
