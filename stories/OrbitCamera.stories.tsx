import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, type OrbitCameraProps } from 'r3f-game-cameras'
import { orbitRig } from 'r3f-game-cameras/core'
import { playground } from './levels/Playground'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { strafe, tank } from './scene/schemes'
import { Stage } from './scene/Stage'
import { commonControls, gimbalControls } from './support/cameraControls'
import { noControl, type Controls, presets, range } from './support/controls'
import { withDefaults } from './support/withDefaults'

const controls: Controls<OrbitCameraProps> = {
  distance: range(1, 20, 0.1),
  minDistance: range(0.5, 4, 0.1),
  maxDistance: range(4, 40, 0.5),
  zoomSpeed: range(0, 20, 0.5),
  pivot: presets([0, 0, 0], [0, 1, 0], [0, 1.5, 0], [0, 2.5, 0], [0, 1.5, 2]),
  shoulder: range(-1.5, 1.5, 0.05),
  smoothTime: range(0, 1, 0.01),
  verticalSmoothTime: range(0, 1, 0.01),
  autoRotate: presets(false, true, { speed: -0.3 }, { speed: 1, delay: 0.5 }),
  recenter: presets(false, true, { distance: 2, delay: 0.5 }, { distance: 12, delay: 3 }),
  onZoomThrough: noControl,
  ...gimbalControls,
  ...commonControls,
}

/** The third-person camera: it circles a pivot above the player, and follows them smoothly. */
const meta = {
  title: 'Cameras/OrbitCamera',
  component: OrbitCamera,
  argTypes: withDefaults(orbitRig, controls),
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.orbit]}>
      <Player {...playground} />
      <OrbitCamera {...args} />
    </Stage>
  ),
} satisfies Meta<typeof OrbitCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** Yaw and pitch are measured from the player's facing and held within ±45°. Yaw drifts back as the player moves. */
export const Classic: Story = {
  args: {
    heading: 'player',
    minYaw: -Math.PI / 4,
    maxYaw: Math.PI / 4,
    minPitch: -Math.PI / 4,
    maxPitch: Math.PI / 4,
    recenter: true,
    zoomSpeed: 5,
    input: { keys: { zoomIn: ['ArrowUp'], zoomOut: ['ArrowDown'] } },
  },
  render: (args) => (
    <Stage hint={[...hints.tank, 'Drag to look', '↑/↓ distance']}>
      <Player {...playground} scheme={tank} />
      <OrbitCamera {...args} />
    </Stage>
  ),
}

/** Close behind one shoulder, with the pointer locked. Negate `shoulder` and the camera glides to the other side. */
export const OverTheShoulder: Story = {
  args: { distance: 2.6, shoulder: 0.75, pitch: -0.15, smoothTime: 0.05, input: { pointerLock: true } },
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.mouseLook]}>
      <Player {...playground} scheme={strafe} />
      <OrbitCamera {...args} />
    </Stage>
  ),
}

/** Swings behind the running player once they stop looking about, and lets a jump pass without bobbing. */
export const Recentering: Story = {
  args: { recenter: true, distance: 6, verticalSmoothTime: 0.5 },
}

/** Circles a point by itself, and waits while it is dragged. */
export const Turntable: Story = {
  args: { target: [0, 1, 0], autoRotate: true, distance: 3.2, yaw: 2.5, pitch: -0.15 },
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.orbit]}>
      <Player solids={playground.solids} />
      <OrbitCamera {...args} />
    </Stage>
  ),
}
