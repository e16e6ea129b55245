import type { ReactNode } from 'react'
import type { TurningCameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type FlyOptions, flyRig } from '../../rigs/fly.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface FlyCameraProps extends Props<FlyOptions>, CameraProps<TurningCameraHandle> {}

export function useFlyCamera(props?: FlyCameraProps): TurningCameraHandle {
  return useCameraRig(flyRig, props)
}

/** Flies freely: WASD along the view, Space and C for up and down, Shift to sprint. */
export function FlyCamera(props: FlyCameraProps): ReactNode {
  return <CameraChildren camera={useFlyCamera(props)}>{props.children}</CameraChildren>
}
