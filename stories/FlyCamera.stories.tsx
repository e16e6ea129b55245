import type { Meta, StoryObj } from '@storybook/react-vite'
import { FlyCamera, type FlyCameraProps } from 'r3f-game-cameras'
import { flyRig } from 'r3f-game-cameras/core'
import { playground } from './levels/Playground'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { Stage } from './scene/Stage'
import { commonControls, gimbalControls } from './support/cameraControls'
import { type Controls, presets, range } from './support/controls'
import { withDefaults } from './support/withDefaults'

const classicZoom = { step: 1, minFov: 1, maxFov: 45 }
const STEEPEST_PITCH = (89 * Math.PI) / 180

const controls: Controls<FlyCameraProps> = {
  position: presets([0, 2, -8], [-12, 9, -12], [3, 25, 0], [0, 2, 20]),
  speed: range(0, 30, 0.5),
  sprint: range(1, 10, 0.5),
  smoothTime: range(0, 1.5, 0.01),
  fovZoom: presets(false, true, classicZoom),
  ...gimbalControls,
  ...commonControls,
}

/** A free camera, for spectators, editors and photo modes. It moves along its own view. */
const meta = {
  title: 'Cameras/FlyCamera',
  component: FlyCamera,
  argTypes: withDefaults(flyRig, controls),
  render: (args) => (
    <Stage hint={[...hints.fly, ...hints.mouseLook, ...(args.fovZoom ? ['Wheel to zoom'] : [])]}>
      <Player {...playground} keys={null} />
      <FlyCamera {...args} />
    </Stage>
  ),
} satisfies Meta<typeof FlyCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** 2.5 units a second and no smoothing. Pitch stays within ±89°, and a wheel notch is 1° of field of view. */
export const Classic: Story = {
  args: {
    position: [0, 2, -8],
    speed: 2.5,
    smoothTime: 0,
    fov: 45,
    fovZoom: classicZoom,
    minPitch: -STEEPEST_PITCH,
    maxPitch: STEEPEST_PITCH,
  },
}

/** Heavy smoothing on both movement and look, for capturing footage. */
export const Drone: Story = {
  args: {
    position: [-12, 9, -12],
    yaw: 0.8,
    pitch: -0.4,
    smoothTime: 0.8,
    lookSmoothTime: 0.3,
    fovZoom: true,
  },
}
