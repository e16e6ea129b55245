import type { ReactNode } from 'react'
import type { BoundsProp } from '../../core/aiming/bounds.js'
import type { FramingOptions, FramingProps } from '../../core/aiming/framing.js'
import type { CameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import type { Ortho2DOptions } from '../../rigs/ortho-2d/options.js'
import { ortho2DRig } from '../../rigs/ortho-2d/ortho-2d.js'
import type { PointOfInterestProp } from '../../rigs/ortho-2d/points-of-interest.js'
import type { RoomsProp } from '../../rigs/ortho-2d/rooms.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface Ortho2DCameraProps
  extends
    Props<Omit<Ortho2DOptions, keyof FramingOptions | 'bounds' | 'rooms' | 'pointsOfInterest'>>,
    FramingProps,
    CameraProps {
  /** A rectangle or a polygon in the plane, which the view stays inside. Where it cannot, it is centred. */
  bounds?: BoundsProp
  /** Scrolls room by room: each room's bounds, or a grid of rooms of one `size`. */
  rooms?: RoomsProp
  /** Places that draw the view towards them as the target comes near. */
  pointsOfInterest?: readonly PointOfInterestProp[]
}

export function useOrtho2DCamera(props?: Ortho2DCameraProps): CameraHandle {
  return useCameraRig<Ortho2DOptions, Ortho2DCameraProps>(ortho2DRig, props)
}

/** An orthographic view, side-on or top-down, that follows the player or pans freely. */
export function Ortho2DCamera(props: Ortho2DCameraProps): ReactNode {
  return <CameraChildren camera={useOrtho2DCamera(props)}>{props.children}</CameraChildren>
}
