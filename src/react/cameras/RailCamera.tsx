import type { ReactNode } from 'react'
import type { FramingOptions, FramingProps } from '../../core/aiming/framing.js'
import type { CameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import { type RailOptions, railRig } from '../../rigs/rail/rail.js'
import type { PathProp } from '../../rigs/rail/track.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface RailCameraProps
  extends Props<Omit<RailOptions, keyof FramingOptions | 'path'>>, FramingProps, CameraProps {
  /** A three `Curve`, or points to pass through smoothly. Pass a new curve to change it. By default, a line along X. */
  path?: PathProp
}

export function useRailCamera(props?: RailCameraProps): CameraHandle {
  return useCameraRig<RailOptions, RailCameraProps>(railRig, props)
}

/** Rides a path: beside the player, at a steady speed, or to wherever `progress` says. */
export function RailCamera(props: RailCameraProps): ReactNode {
  return <CameraChildren camera={useRailCamera(props)}>{props.children}</CameraChildren>
}
