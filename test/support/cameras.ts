import * as library from 'r3f-game-cameras'
import * as core from 'r3f-game-cameras/core'
import { createElement, type ReactNode } from 'react'

export type AnyProps = Record<string, unknown>

export interface CameraCase {
  name: string
  Camera: (props: AnyProps) => ReactNode
  useCamera: (props?: AnyProps) => library.TurningCameraHandle
  rig: core.RigDefinition<unknown>
  /**
   * `carried` moves with its target, `turns` is turned by a drag, `level` keeps its horizon to the target's up, and
   * `steered` takes its heading from the way that the target came.
   */
  traits: readonly Trait[]
}

type Trait = 'carried' | 'turns' | 'level' | 'steered'

function entry<Options>(rig: core.RigDefinition<Options>, ...traits: Trait[]): CameraCase {
  const { name } = rig
  const exported = library as unknown as Record<string, CameraCase['Camera'] & CameraCase['useCamera']>
  return { name, Camera: exported[name], useCamera: exported[`use${name}`], rig: rig as never, traits }
}

/** For a camera that has nothing to show without some props. */
function needing(required: AnyProps, { Camera, useCamera, rig, ...rest }: CameraCase): CameraCase {
  const defaulted = Object.entries(rig.props as Record<string, core.prop.Prop<unknown>>).map(
    ([key, read]) => [key, (value = required[key], label: string) => read(value, label)],
  )
  return {
    ...rest,
    Camera: (props) => createElement(Camera, { ...required, ...props }),
    useCamera: function useDefaulted(props) {
      return useCamera({ ...required, ...props })
    },
    rig: { ...rig, props: Object.fromEntries(defaulted) },
  }
}

/** Every built-in camera. A line here puts a new one through the whole contract. */
export const cameras: readonly CameraCase[] = [
  entry(core.firstPersonRig, 'carried', 'turns', 'level'),
  entry(core.orbitRig, 'carried', 'turns', 'level'),
  entry(core.fixedShotRig, 'level'),
  entry(core.ortho2DRig, 'carried'),
  entry(core.flyRig, 'turns', 'level'),
  entry(core.railRig, 'level'),
  needing({ lockOn: [2, 1.5, 9] }, entry(core.lockOnRig, 'level')),
  entry(core.chaseRig, 'carried', 'level', 'steered'),
  needing(
    {
      targets: [
        [0, 0, 0],
        [4, 1, -3],
      ],
    },
    entry(core.groupRig, 'level'),
  ),
  entry(core.strategyRig, 'level'),
]

/** A place some metres off, which leaves a steered camera with the heading that it had. */
export const placeFor = (traits: CameraCase['traits'], metres: number): [number, number, number] =>
  traits.includes('steered') ? [0, 0, metres] : [-metres, 0, 0]

export const camerasWith = (trait: Trait): CameraCase[] =>
  cameras.filter(({ traits }) => traits.includes(trait))
