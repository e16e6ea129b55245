import type { ReactNode } from 'react'
import type { BoundsProp } from '../../core/aiming/bounds.js'
import type { TurningCameraHandle } from '../../core/direction/virtual-camera.js'
import type { Props } from '../../core/props.js'
import type { StrategyOptions } from '../../rigs/strategy/options.js'
import { strategyRig } from '../../rigs/strategy/strategy.js'
import { CameraChildren } from '../CameraChildren.js'
import { type CameraProps, useCameraRig } from '../use-camera-rig.js'

export interface StrategyCameraProps
  extends Props<Omit<StrategyOptions, 'bounds'>>, CameraProps<TurningCameraHandle> {
  /** A rectangle or a polygon, in x and z, which the middle of the view stays inside. */
  bounds?: BoundsProp
}

export function useStrategyCamera(props?: StrategyCameraProps): TurningCameraHandle {
  return useCameraRig<StrategyOptions, StrategyCameraProps>(strategyRig, props)
}

/** Looks down on a map that the player pans, zooms and turns. */
export function StrategyCamera(props: StrategyCameraProps): ReactNode {
  return <CameraChildren camera={useStrategyCamera(props)}>{props.children}</CameraChildren>
}
