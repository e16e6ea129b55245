import type { Meta, StoryObj } from '@storybook/react-vite'
import { FirstPersonCamera, type FirstPersonCameraProps } from 'r3f-game-cameras'
import { firstPersonRig } from 'r3f-game-cameras/core'
import { playground } from './levels/Playground'
import { hints } from './scene/hints'
import { LookAhead } from './scene/LookAhead'
import { Player } from './scene/Player'
import { Scanner } from './scene/Scanner'
import { strafe, tank } from './scene/schemes'
import { Stage } from './scene/Stage'
import { commonControls, gimbalControls } from './support/cameraControls'
import { noControl, type Controls, presets, toggle } from './support/controls'
import { element } from './support/snippet'
import { withDefaults } from './support/withDefaults'

const controls: Controls<FirstPersonCameraProps> = {
  eye: presets([0, 0.5, 0], [0, 1, 0], [0, 1.6, 0], [0, 1.6, 0.3], [0, 2.5, 0]),
  headBob: presets(false, true, { amplitude: 0.015 }, { amplitude: 0.08, stride: 2.4 }),
  hideBody: toggle,
  onZoomThrough: noControl,
  ...gimbalControls,
  ...commonControls,
}

/** Looks out of the player's eyes. A click locks the pointer, and the body is hidden while the view is inside it. */
const meta = {
  title: 'Cameras/FirstPersonCamera',
  component: FirstPersonCamera,
  argTypes: withDefaults(firstPersonRig, controls),
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.mouseLook]}>
      <Player {...playground} scheme={strafe} />
      <FirstPersonCamera {...args} />
      <LookAhead />
    </Stage>
  ),
} satisfies Meta<typeof FirstPersonCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** Yaw comes from the player, who turns at 45° a second. The mouse only pitches. */
export const Classic: Story = {
  args: { heading: 'player', minYaw: 0, maxYaw: 0 },
  render: (args) => (
    <Stage hint={[...hints.tank, 'Click to look up and down']}>
      <Player {...playground} scheme={tank} />
      <FirstPersonCamera {...args} />
    </Stage>
  ),
}

/** The view bobs in step with the ground covered, and the camera's children ride with it. */
export const HeadBobAndHeldItem: Story = {
  args: { headBob: true },
  parameters: {
    snippet: (args: object) => element('FirstPersonCamera', args, '<Scanner position={[0.3, -0.2, -0.5]} />'),
  },
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.mouseLook]}>
      <Player {...playground} scheme={strafe} />
      <FirstPersonCamera {...args}>
        <Scanner position={[0.3, -0.2, -0.5]} />
      </FirstPersonCamera>
      <LookAhead />
    </Stage>
  ),
}
