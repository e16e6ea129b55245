'use client'

export type { BoundsProp } from './core/aiming/bounds.js'
export type { ScreenZoneProp } from './core/aiming/framing.js'
export type { MoveBasis } from './core/aiming/move-basis.js'
export type { Bindings } from './core/bindings.js'
export type { Switch } from './core/direction/director.js'
export type { SequenceEnd, SequenceHandle } from './core/direction/sequence.js'
export type { CameraHandle, TurningCameraHandle } from './core/direction/virtual-camera.js'
export type { BlendOptions, BlendProp, BlendRule } from './core/motion/transition.js'
export { PoseBuffer } from './core/pose-buffer.js'
export type { Vector2Prop, Vector3Prop } from './core/props.js'
export type { CameraSettings } from './core/settings.js'
export type { Shot } from './core/shot.js'
export { fromStore, type Pose, type TargetProp } from './core/target-source.js'
export type { Obstacles, Sweep } from './core/walls/obstacles.js'
export type { FedInput } from './input/feed.js'
export type { Device } from './input/pane-devices.js'
export { AfterCamera, useAfterCamera } from './react/AfterCamera.js'
export { BestShot, type BestShotProps } from './react/BestShot.js'
export { CameraChildren } from './react/CameraChildren.js'
export { CameraCollider, type CameraColliderProps } from './react/CameraCollider.js'
export { CameraDirector, type CameraDirectorProps } from './react/CameraDirector.js'
export { ChaseCamera, type ChaseCameraProps, useChaseCamera } from './react/cameras/ChaseCamera.js'
export {
  FirstPersonCamera,
  type FirstPersonCameraProps,
  useFirstPersonCamera,
} from './react/cameras/FirstPersonCamera.js'
export {
  FixedShotCamera,
  type FixedShotCameraProps,
  useFixedShotCamera,
} from './react/cameras/FixedShotCamera.js'
export { FlyCamera, type FlyCameraProps, useFlyCamera } from './react/cameras/FlyCamera.js'
export { GroupCamera, type GroupCameraProps, useGroupCamera } from './react/cameras/GroupCamera.js'
export { LockOnCamera, type LockOnCameraProps, useLockOnCamera } from './react/cameras/LockOnCamera.js'
export { OrbitCamera, type OrbitCameraProps, useOrbitCamera } from './react/cameras/OrbitCamera.js'
export { Ortho2DCamera, type Ortho2DCameraProps, useOrtho2DCamera } from './react/cameras/Ortho2DCamera.js'
export { RailCamera, type RailCameraProps, useRailCamera } from './react/cameras/RailCamera.js'
export {
  StrategyCamera,
  type StrategyCameraProps,
  useStrategyCamera,
} from './react/cameras/StrategyCamera.js'
export { CameraSequence, type CameraSequenceProps } from './react/CameraSequence.js'
export { CameraZone, type CameraZoneProps } from './react/CameraZone.js'
export {
  PlayerProvider,
  type PlayerProviderProps,
  type PlayerStores,
  usePlayerStores,
} from './react/PlayerProvider.js'
export { PlayerTracker, type PlayerTrackerProps } from './react/PlayerTracker.js'
export { SplitPane, type SplitPaneProps } from './react/split/SplitPane.js'
export { SplitScreen, type SplitScreenProps } from './react/split/SplitScreen.js'
export { type DirectorHandle, useCameraDirector } from './react/use-camera-director.js'
export { useCameraInput } from './react/use-camera-input.js'
export { type CameraProps, useCameraRig } from './react/use-camera-rig.js'
export { type UseCameraShakeOptions, type ShakeProps, useCameraShake } from './react/use-camera-shake.js'
export { type CrosshairProps, useCrosshair } from './react/use-crosshair.js'
export { useMoveBasis } from './react/use-move-basis.js'
export { useObstacles } from './react/use-obstacles.js'
export type { PointOfInterestProp } from './rigs/ortho-2d/points-of-interest.js'
export type { RoomsProp } from './rigs/ortho-2d/rooms.js'
export type { PathProp } from './rigs/rail/track.js'
export type { Terrain } from './rigs/strategy/ground.js'
export { createPlayerStore, type PlayerState, type PlayerStore, usePlayerStore } from './stores/player.js'
export { type CameraSettingsStore, createCameraSettings, useCameraSettings } from './stores/settings.js'
