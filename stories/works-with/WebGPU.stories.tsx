import type { CanvasProps } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { CameraCollider, OrbitCamera, SplitPane, SplitScreen } from 'r3f-game-cameras'
import type { ReactNode } from 'react'
import { WebGPURenderer } from 'three/webgpu'
import { Playground, playground } from '../levels/Playground'
import { Blocks } from '../scene/Blocks'
import { Daylight } from '../scene/Daylight'
import { Floor } from '../scene/Floor'
import { hints } from '../scene/hints'
import { palette } from '../scene/palette'
import { Player } from '../scene/Player'
import { block } from '../scene/solids'
import { ARROWS } from '../scene/useStick'
import { DebugSwitch } from '../support/DebugSwitch'
import { element } from '../support/snippet'
import { OwnCanvas } from './OwnCanvas'

const createRenderer: CanvasProps['gl'] = ({ canvas }) =>
  new WebGPURenderer({ canvas: canvas as HTMLCanvasElement, antialias: true }).init()

/** It stands between the robot's start and the camera. */
const hoarding = [block(0, -2, [2.4, 3, 0.2], palette.blue)]
const solids = [...playground.solids, ...hoarding]

function WebGPUStage({ hint, children }: { hint: readonly string[]; children: ReactNode }) {
  return (
    <OwnCanvas gl={createRenderer} hint={hint}>
      <Daylight fog />
      <Floor />
      <CameraCollider>
        <Playground />
      </CameraCollider>
      <CameraCollider fade>
        <Blocks solids={hoarding} />
      </CameraCollider>
      {children}
    </OwnCanvas>
  )
}

const inCanvas = (children: string) => () =>
  `<Canvas gl={(props) => new WebGPURenderer(props).init()}>\n${children.replace(/^/gm, '  ')}\n</Canvas>`

/** three's `WebGPURenderer`, which falls back on WebGL 2 where there is no WebGPU. The cameras need no change. */
const meta = {
  title: 'Works with/WebGPURenderer',
  parameters: { controls: { disable: true } },
} satisfies Meta

export default meta

export const Fading: StoryObj = {
  parameters: {
    snippet: inCanvas(`${element('CameraCollider', { fade: true }, '<Hoarding />')}\n<OrbitCamera />`),
  },
  render: () => (
    <WebGPUStage hint={[...hints.run, ...hints.orbit]}>
      <Player {...playground} solids={solids} />
      <OrbitCamera />
      <DebugSwitch />
    </WebGPUStage>
  ),
}

const pane = element('SplitPane', {}, '<Player />\n<OrbitCamera />')

/** Fixed panes work with this renderer. A `dynamic` split needs a `WebGLRenderer`. */
export const Split: StoryObj = {
  parameters: { snippet: inCanvas(element('SplitScreen', { layout: 'rows' }, `${pane}\n${pane}`)) },
  render: () => (
    <WebGPUStage hint={['WASD: red', 'Arrows: teal']}>
      <SplitScreen layout="rows">
        <SplitPane>
          <Player {...playground} solids={solids} />
          <OrbitCamera />
          <DebugSwitch />
        </SplitPane>
        <SplitPane>
          <Player solids={solids} keys={ARROWS} color={palette.teal} start={[0.5, 0, -5]} />
          <OrbitCamera />
          <DebugSwitch />
        </SplitPane>
      </SplitScreen>
    </WebGPUStage>
  ),
}
