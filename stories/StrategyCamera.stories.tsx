import type { Meta, StoryObj } from '@storybook/react-vite'
import { StrategyCamera, type StrategyCameraProps } from 'r3f-game-cameras'
import { strategyRig } from 'r3f-game-cameras/core'
import { Campaign } from './recipes/strategy/Campaign'
import { heightAt } from './recipes/strategy/terrain'
import { commonControls, gimbalControls } from './support/cameraControls'
import { type Controls, presets, range, toggle } from './support/controls'
import { element, identifier } from './support/snippet'
import { withDefaults } from './support/withDefaults'

const controls: Controls<StrategyCameraProps> = {
  center: presets([0, 0], [19, -8], [-17, 15], [-16, -14]),
  distance: range(6, 80, 1),
  minDistance: range(2, 20, 1),
  maxDistance: range(20, 150, 1),
  isometric: toggle,
  panSpeed: range(0, 80, 1),
  edgeScroll: presets(true, false, { margin: 60 }),
  rotate: presets(true, false, { speed: 1 }, { step: Math.PI / 4 }),
  terrain: presets(false),
  bounds: presets({ min: [-35, -35], max: [35, 35] }, [
    [0, -30],
    [30, 20],
    [0, 5],
    [-30, 20],
  ]),
  smoothTime: range(0, 1, 0.01),
  ...gimbalControls,
  // Its own limits are -1.5 and -0.4, and no slider may cross them.
  minPitch: { ...gimbalControls.minPitch, ...range(-1.57, -0.8, 0.01) },
  maxPitch: { ...gimbalControls.maxPitch, ...range(-0.8, -0.1, 0.01) },
  ...commonControls,
}

/** Looks down on a map that the player pans, zooms and turns. */
const meta = {
  title: 'Cameras/StrategyCamera',
  component: StrategyCamera,
  argTypes: withDefaults(strategyRig, controls),
  parameters: {
    snippet: (args: object) => element('StrategyCamera', { terrain: identifier('heightAt'), ...args }),
  },
  render: ({ terrain = heightAt, ...args }) => (
    <Campaign camera={<StrategyCamera terrain={terrain} {...args} />} />
  ),
} satisfies Meta<typeof StrategyCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** Orthographic, at the true isometric angle. Q and E turn it by quarters. */
export const Isometric: Story = {
  args: { isometric: true },
}
