import type { Meta, StoryObj } from '@storybook/react-vite'
import { ChaseCamera, type ChaseCameraProps } from 'r3f-game-cameras'
import { chaseRig } from 'r3f-game-cameras/core'
import { Race } from './recipes/kart/Race'
import { commonControls } from './support/cameraControls'
import { type Controls, presets, range, toggle } from './support/controls'
import { withDefaults } from './support/withDefaults'

const controls: Controls<ChaseCameraProps> = {
  distance: range(2, 20, 0.1),
  pitch: range(-1.5, 0.1, 0.01),
  pivot: presets([0, 0.8, 0], [0, 1.5, 0], [0, 2.5, 0], [0, 1.5, 2]),
  minSpeed: range(0, 5, 0.1),
  maxSpeed: range(5, 50, 1),
  speedDistance: range(0, 8, 0.1),
  speedFov: range(0, 40, 1),
  lookBack: toggle,
  smoothTime: range(0, 1, 0.01),
  ...commonControls,
}

/** Trails a vehicle along the way that it travels, from further back and with a wider view at speed. */
const meta = {
  title: 'Cameras/ChaseCamera',
  component: ChaseCamera,
  argTypes: withDefaults(chaseRig, controls),
  render: (args) => (
    <Race camera={(lookBack) => <ChaseCamera {...args} lookBack={lookBack || args.lookBack} />} />
  ),
} satisfies Meta<typeof ChaseCamera>

export default meta

export const Default: StoryObj<typeof meta> = {}
