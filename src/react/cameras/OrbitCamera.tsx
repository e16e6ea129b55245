import type { ReactNode } from 'react'
import type { TurningCameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type OrbitOptions, orbitRig } from '../../rigs/orbit.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface OrbitCameraProps extends Props<OrbitOptions>, CameraProps<TurningCameraHandle> {}

export function useOrbitCamera(props?: OrbitCameraProps): TurningCameraHandle {
  return useCameraRig(orbitRig, props)
}

/** Circles the player at a distance: the usual third-person camera. */
export function OrbitCamera(props: OrbitCameraProps): ReactNode {
  return <CameraChildren camera={useOrbitCamera(props)}>{props.children}</CameraChildren>
}
