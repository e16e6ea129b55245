import type { ReactNode } from 'react'
import type { Props } from '../core/props.js'
import type { CameraHandle } from '../core/virtual-camera.js'
import { type Ortho2DOptions, ortho2DRig } from '../rigs/ortho-2d.js'
import { CameraChildren } from './CameraChildren.js'
import { type CameraProps, useCameraRig } from './use-camera-rig.js'

export interface Ortho2DCameraProps extends Props<Ortho2DOptions>, CameraProps {}

export function useOrtho2DCamera(props?: Ortho2DCameraProps): CameraHandle {
  return useCameraRig(ortho2DRig, props)
}

/** An orthographic view, side-on or top-down, that follows the player or pans freely. */
export function Ortho2DCamera(props: Ortho2DCameraProps): ReactNode {
  return <CameraChildren camera={useOrtho2DCamera(props)}>{props.children}</CameraChildren>
}
