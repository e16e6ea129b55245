import type { ReactNode } from 'react'
import type { CameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type ChaseOptions, chaseRig } from '../../rigs/chase.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface ChaseCameraProps extends Props<ChaseOptions>, CameraProps {}

export function useChaseCamera(props?: ChaseCameraProps): CameraHandle {
  return useCameraRig(chaseRig, props)
}

/** Trails a vehicle along the way that it travels, from further back and with a wider view at speed. */
export function ChaseCamera(props: ChaseCameraProps): ReactNode {
  return <CameraChildren camera={useChaseCamera(props)}>{props.children}</CameraChildren>
}
