import type { ReactNode } from 'react'
import type { FramingOptions, FramingProps } from '../../core/aiming/framing.js'
import type { CameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type FixedShotOptions, fixedShotRig } from '../../rigs/fixed-shot.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface FixedShotCameraProps
  extends Props<Omit<FixedShotOptions, keyof FramingOptions>>, FramingProps, CameraProps {}

export function useFixedShotCamera(props?: FixedShotCameraProps): CameraHandle {
  return useCameraRig<FixedShotOptions, FixedShotCameraProps>(fixedShotRig, props)
}

/** Stands in one place, and holds a point or pans after the player. */
export function FixedShotCamera(props: FixedShotCameraProps): ReactNode {
  return <CameraChildren camera={useFixedShotCamera(props)}>{props.children}</CameraChildren>
}
