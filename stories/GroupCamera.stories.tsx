import type { Meta, StoryObj } from '@storybook/react-vite'
import { GroupCamera, type GroupCameraProps } from 'r3f-game-cameras'
import { groupRig } from 'r3f-game-cameras/core'
import { Brawler } from './recipes/brawler/Brawler'
import { commonControls, gimbalControls } from './support/cameraControls'
import { type Controls, oneOf, presets, range } from './support/controls'
import { element, identifier } from './support/snippet'
import { withDefaults } from './support/withDefaults'

const controls: Controls<GroupCameraProps> = {
  targets: presets(
    [{ point: [0, 2, 0], radius: 3 }],
    [
      [-9, 2, 6],
      [9, 2, -6],
    ],
  ),
  fit: oneOf('distance', 'fov', 'viewHeight'),
  padding: range(0, 0.9, 0.05),
  minDistance: range(3, 40, 0.5),
  minFov: range(5, 45, 1),
  maxFov: range(45, 120, 1),
  minViewHeight: range(2, 30, 0.5),
  smoothTime: range(0, 2, 0.01),
  ...gimbalControls,
  ...commonControls,
}

/** Keeps any number of targets on screen, as they scatter, join and leave. */
const meta: Meta<typeof GroupCamera> = {
  title: 'Cameras/GroupCamera',
  component: GroupCamera,
  argTypes: withDefaults(groupRig, controls),
  parameters: {
    snippet: (args: object) => element('GroupCamera', { targets: identifier('fighters'), ...args }),
  },
  render: ({ targets, ...args }) => (
    <Brawler camera={(fighters) => <GroupCamera targets={targets ?? fighters} {...args} />} />
  ),
}

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** An isometric view, whose height grows to fit. */
export const Orthographic: Story = {
  args: { fit: 'viewHeight', yaw: -2.36, pitch: -0.62 },
}
