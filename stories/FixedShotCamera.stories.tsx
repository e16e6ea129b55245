import type { Meta, StoryObj } from '@storybook/react-vite'
import { CameraZone, FixedShotCamera, type FixedShotCameraProps } from 'r3f-game-cameras'
import { fixedShotRig } from 'r3f-game-cameras/core'
import { playground } from './levels/Playground'
import { Rooms, rooms } from './levels/Rooms'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { tank } from './scene/schemes'
import { Stage } from './scene/Stage'
import { angleLimitControls, commonControls, framingControls } from './support/cameraControls'
import { type Controls, presets, range } from './support/controls'
import { element } from './support/snippet'
import { withDefaults } from './support/withDefaults'

const controls: Controls<FixedShotCameraProps> = {
  position: presets([5, 4, 8], [6, 7, -10], [9, 3, -8], [3, 14, 0], [3, 0.5, 12]),
  lookAt: presets([0, 1, 0], [-2, 0, 0], [0, 2, 13]),
  pivot: presets([0, 0, 0], [0, 1, 0], [0, 1.5, 0], [0, 1.5, 2]),
  smoothTime: range(0, 2, 0.01),
  keepSize: presets(false, true, { viewHeight: 3 }, { viewHeight: 10 }),
  ...framingControls,
  ...angleLimitControls,
  ...commonControls,
}

/** A placed camera that holds a point or pans after the player. Put several in `CameraZone`s to cut between them. */
const meta = {
  title: 'Cameras/FixedShotCamera',
  component: FixedShotCamera,
  argTypes: withDefaults(fixedShotRig, controls),
  render: (args) => (
    <Stage hint={hints.run}>
      <Player {...playground} />
      <FixedShotCamera {...args} />
    </Stage>
  ),
} satisfies Meta<typeof FixedShotCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** Holds one point, and the player steers like a tank. */
export const Classic: Story = {
  args: { position: [6, 7, -10], lookAt: [-2, 0, 0] },
  render: (args) => (
    <Stage hint={hints.tank}>
      <Player {...playground} scheme={tank} />
      <FixedShotCamera {...args} />
    </Stage>
  ),
}

/** Zooms to keep the player's size, and holds them near the left third of the screen. */
export const Telephoto: Story = {
  args: { position: [9, 3, -8], keepSize: true, screenPosition: [-0.33, 0], softZone: 0.25 },
}

const shots = [
  { zone: { position: [0, 2, 0], size: [10, 4, 10] }, camera: { position: [4.5, 4.5, -4.5] } },
  { zone: { position: [0, 2, 9], size: [4, 4, 8] }, camera: { position: [0, 3.5, 17], lookAt: [0, 0.5, 9] } },
  { zone: { position: [0, 0, 18], radius: 5 }, camera: { position: [7, 4, 22] } },
] as const

/**
 * Each room has its own shot. Hold a key through a doorway: `useMoveBasis` keeps the old direction across the cut.
 * The controls apply to all three cameras.
 */
export const Zones: Story = {
  parameters: {
    snippet: (args: object) =>
      shots
        .map(({ zone, camera }) =>
          element('CameraZone', zone, element('FixedShotCamera', { ...camera, ...args })),
        )
        .join('\n'),
  },
  render: (args) => (
    <Stage hint={[...hints.run, 'Cross into another room']} scenery={<Rooms />}>
      <Player {...rooms} />
      {shots.map(({ zone, camera }, index) => (
        <CameraZone key={index} {...zone}>
          <FixedShotCamera {...camera} {...args} />
        </CameraZone>
      ))}
    </Stage>
  ),
}
