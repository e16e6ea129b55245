export { Colliders } from './collision/colliders.js'
export { Fades } from './collision/fades.js'
export { Crosshair } from './core/aiming/crosshair.js'
export { Gimbal, type GimbalOptions, gimbalProps } from './core/aiming/gimbal.js'
export { MoveBasis } from './core/aiming/move-basis.js'
export { type Bindings, type KeyAction, type MouseButton, MOVE_KEYS, ZOOM_KEYS } from './core/bindings.js'
export { RigContext } from './core/context.js'
export type { CommonProps } from './core/direction/camera-options.js'
export { Director, type DirectorEvents, type Switch } from './core/direction/director.js'
export {
  type CameraHandle,
  type TurningCameraHandle,
  VirtualCamera,
} from './core/direction/virtual-camera.js'
export type { Intent } from './core/intent.js'
export { Lens } from './core/lens.js'
export {
  type DepthRange,
  modelViewProjectionMatrix,
  projectionMatrix,
  screenToRay,
  screenToWorld,
  viewMatrix,
  viewProjectionMatrix,
  worldToScreen,
} from './core/matrices.js'
export type { Easing, EasingName } from './core/motion/easing.js'
export { PointSpring, Spring } from './core/motion/spring.js'
export {
  type BlendOptions,
  type BlendProp,
  blendProp,
  type BlendRule,
  type Transition,
} from './core/motion/transition.js'
export { PoseBuffer } from './core/pose-buffer.js'
export * as prop from './core/props.js'
export type { Props, Vector2Prop, Vector3Prop } from './core/props.js'
export type { Rig, RigDefinition } from './core/rig.js'
export type { CameraSettings } from './core/settings.js'
export { Shot } from './core/shot.js'
export { Flatten } from './core/stages/flatten.js'
export { Shake, type ShakeOptions } from './core/stages/shake.js'
export { Target } from './core/target.js'
export { fromStore, type Pose, type TargetProp, targetProp, type TargetSource } from './core/target-source.js'
export { applyShot, readShot } from './core/three-camera.js'
export { type Obstacles, Sweep } from './core/walls/obstacles.js'
export { Walls } from './core/walls/walls.js'
export { Devices } from './input/devices.js'
export { type ChaseOptions, chaseRig } from './rigs/chase.js'
export { type FirstPersonOptions, firstPersonRig } from './rigs/first-person.js'
export { type FixedShotOptions, fixedShotRig } from './rigs/fixed-shot.js'
export { type FlyOptions, flyRig } from './rigs/fly.js'
export { type GroupOptions, groupRig } from './rigs/group/group.js'
export { type LockOnOptions, lockOnRig } from './rigs/lock-on/lock-on.js'
export { type OrbitOptions, orbitRig } from './rigs/orbit.js'
export type { Ortho2DOptions } from './rigs/ortho-2d/options.js'
export { ortho2DRig } from './rigs/ortho-2d/ortho-2d.js'
export { type RailOptions, railRig } from './rigs/rail/rail.js'
export type { StrategyOptions } from './rigs/strategy/options.js'
export { strategyRig } from './rigs/strategy/strategy.js'
