import {
  type CameraHandle,
  FirstPersonCamera,
  FixedShotCamera,
  fromStore,
  OrbitCamera,
  Ortho2DCamera,
  type TurningCameraHandle,
  useCameraRig,
  useFixedShotCamera,
  useOrbitCamera,
} from 'r3f-game-cameras'
import type { RigDefinition } from 'r3f-game-cameras/core'
import { createRef } from 'react'
import { type Group, Vector3 } from 'three'
import { expectTypeOf } from 'vitest'
import { create } from 'zustand'

const useGame = create(() => ({ hero: { position: new Vector3() }, score: 0 }))
declare const droneRig: RigDefinition<{ offset: Vector3 }>

export const accepted = [
  <OrbitCamera pivot={[0, 1, 0]} recenter autoRotate={{ speed: 1 }} ref={createRef<TurningCameraHandle>()} />,
  <OrbitCamera pivot={new Vector3()} target={fromStore(useGame, (game) => game.hero)} />,
  <FirstPersonCamera headBob={false} target={createRef<Group>()} blend={{ easing: 'linear' }} />,
  <FixedShotCamera deadZone={[0.1, 0.2]} ref={createRef<CameraHandle>()} />,
  <Ortho2DCamera bounds={{ min: [0, 0], max: [1, 1] }} panSpeed={(level) => 2 * level} />,
]

export const rejected = [
  // @ts-expect-error A vector has three numbers.
  <OrbitCamera pivot={[0, 1]} />,
  // @ts-expect-error A heading is "free" or "player".
  <OrbitCamera heading="north" />,
  // @ts-expect-error A feature takes only its own options.
  <FirstPersonCamera headBob={{ speed: 1 }} />,
  // @ts-expect-error A selector returns something that has a place.
  <OrbitCamera target={fromStore(useGame, (game) => game.score)} />,
  // @ts-expect-error There is no such action.
  <OrbitCamera input={{ keys: { jump: ['Space'] } }} />,
]

export function useHandles(): void {
  expectTypeOf(useOrbitCamera()).toEqualTypeOf<TurningCameraHandle>()
  expectTypeOf(useFixedShotCamera()).not.toHaveProperty('look')
  // @ts-expect-error Angles are set through look().
  useOrbitCamera().yaw = 1
  useCameraRig(droneRig, { offset: [0, 1, 0], priority: 2 })
  // @ts-expect-error A rig's props come from its options.
  useCameraRig(droneRig, { offset: 'up' })
}
