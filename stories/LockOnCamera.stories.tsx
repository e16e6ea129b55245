import type { Meta, StoryObj } from '@storybook/react-vite'
import { LockOnCamera, type LockOnCameraProps, OrbitCamera } from 'r3f-game-cameras'
import { lockOnRig } from 'r3f-game-cameras/core'
import { Adventure } from './recipes/lock-on/Adventure'
import { commonControls } from './support/cameraControls'
import { type Controls, presets, range } from './support/controls'
import { element, identifier } from './support/snippet'
import { withDefaults } from './support/withDefaults'

const controls: Controls<LockOnCameraProps> = {
  lockOn: presets([0, 1, 0], [0, 6, 18]),
  distance: range(2, 15, 0.1),
  screenPosition: presets([-0.2, -0.15], [0.3, -0.15], [0, -0.4], [-0.4, 0]),
  lockOnScreenPosition: presets([0.1, 0.2], [-0.1, 0.2], [0, 0.3], [0.4, 0]),
  pivot: presets([0, 1, 0], [0, 1.5, 0], [0, 2, 0]),
  minPitch: range(-1.57, 0, 0.01),
  maxPitch: range(0, 1.57, 0.01),
  smoothTime: range(0, 1, 0.01),
  ...commonControls,
}

/** Holds the player and an opponent at two places on screen. With no opponent, it steps aside for the next camera. */
const meta: Meta<typeof LockOnCamera> = {
  title: 'Cameras/LockOnCamera',
  component: LockOnCamera,
  argTypes: withDefaults(lockOnRig, controls),
  args: { priority: 1 },
  parameters: {
    snippet: (args: object) =>
      `<OrbitCamera />\n${element('LockOnCamera', { lockOn: identifier('foe'), ...args })}`,
  },
  render: ({ lockOn, ...args }) => (
    <Adventure
      camera={(foe) => (
        <>
          <OrbitCamera />
          <LockOnCamera lockOn={lockOn ?? foe} {...args} />
        </>
      )}
    />
  ),
}

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** The two face each other across the screen, as in a fighting game. */
export const SideBySide: Story = {
  args: { screenPosition: [-0.4, 0], lockOnScreenPosition: [0.4, 0], distance: 7, fov: 40 },
}
