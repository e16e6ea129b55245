import * as library from 'r3f-game-cameras'
import * as core from 'r3f-game-cameras/core'
import type { ReactNode } from 'react'

export type AnyProps = Record<string, unknown>

export interface CameraCase {
  name: string
  Camera: (props: AnyProps) => ReactNode
  useCamera: (props?: AnyProps) => library.TurningCameraHandle
  rig: core.RigDefinition<unknown>
  /** `carried` moves with its target, `turns` has a gimbal, and `level` keeps its horizon to the target's up. */
  traits: readonly Trait[]
}

type Trait = 'carried' | 'turns' | 'level'

function entry<Options>(rig: core.RigDefinition<Options>, ...traits: Trait[]): CameraCase {
  const { name } = rig
  const exported = library as unknown as Record<string, CameraCase['Camera'] & CameraCase['useCamera']>
  return { name, Camera: exported[name], useCamera: exported[`use${name}`], rig: rig as never, traits }
}

/** Every built-in camera. A line here puts a new one through the whole contract. */
export const cameras: readonly CameraCase[] = [
  entry(core.firstPersonRig, 'carried', 'turns', 'level'),
  entry(core.orbitRig, 'carried', 'turns', 'level'),
  entry(core.fixedShotRig, 'level'),
  entry(core.ortho2DRig, 'carried'),
  entry(core.flyRig, 'turns', 'level'),
  entry(core.railRig, 'level'),
]

export const camerasWith = (trait: Trait): CameraCase[] =>
  cameras.filter(({ traits }) => traits.includes(trait))
