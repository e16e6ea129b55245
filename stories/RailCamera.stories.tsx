import type { Meta, StoryObj } from '@storybook/react-vite'
import { RailCamera, type RailCameraProps } from 'r3f-game-cameras'
import { railRig } from 'r3f-game-cameras/core'
import { useArgs } from 'storybook/preview-api'
import type { Vector3Tuple } from 'three'
import { Garden, garden } from './direction/levels/Garden'
import { coaster, crane, hairpin } from './direction/levels/rails'
import { Caption } from './direction/parts/Caption'
import { namedPresets } from './direction/parts/namedPresets'
import { RailTrack } from './direction/parts/RailTrack'
import { playground } from './levels/Playground'
import { hints } from './scene/hints'
import { Player, type PlayerProps } from './scene/Player'
import { Stage, type StageProps } from './scene/Stage'
import { commonControls, framingControls } from './support/cameraControls'
import { type Controls, noControl, oneOf, presets, range, toggle } from './support/controls'
import { withDefaults } from './support/withDefaults'

const controls: Controls<RailCameraProps> = {
  path: namedPresets({ hairpin, coaster, crane }),
  closed: toggle,
  progress: range(0, 1, 0.01),
  speed: range(-15, 15, 0.5),
  lead: range(-10, 10, 0.5),
  facing: oneOf('target', 'rail'),
  lookAt: presets([0, 1, 0], [0, 2, 13]),
  pivot: presets([0, 0, 0], [0, 1, 0], [0, 1.5, 0], [0, 1.5, 2]),
  smoothTime: range(0, 2, 0.01),
  onEnd: noControl,
  ...framingControls,
  ...commonControls,
}

interface RideProps extends Partial<StageProps> {
  camera: RailCameraProps
  player?: PlayerProps
}

function Ride({ camera, player = playground, ...stage }: RideProps) {
  return (
    <Stage hint={hints.run} {...stage}>
      <Player {...player} />
      {Array.isArray(camera.path) && (
        <RailTrack path={camera.path as Vector3Tuple[]} closed={camera.closed} />
      )}
      <RailCamera {...camera} />
    </Stage>
  )
}

/**
 * Rides a list of points or a three `Curve`: beside the player, at a speed, or to wherever `progress` says.
 * Here it keeps beside the player. Step through the gap in the hedge: it stays on its own leg of the hairpin until
 * the other is clearly nearer, and then rides round the bend.
 */
const meta = {
  title: 'Cameras/RailCamera',
  component: RailCamera,
  // The rig's default path is too long for the table, and its description says what it is.
  argTypes: { ...withDefaults(railRig, controls), path: controls.path },
  render: (args) => <Ride camera={args} />,
} satisfies Meta<typeof RailCamera>

export default meta
type Story = StoryObj<typeof meta>

export const BesideThePlayer: Story = {
  args: { path: hairpin },
  render: (args) => (
    <Ride camera={args} player={garden} scenery={<Garden />} hint={[...hints.run, 'Run round the hedge']} />
  ),
}

/** Metres a second, however the points are spaced. A closed rail goes round for ever. */
export const AtASpeed: Story = {
  args: { path: coaster, closed: true, speed: 6, facing: 'rail', fov: 70 },
}

/** The game says where. `progress` may also be a function that reads a scroll position, which costs no render. */
export const ByProgress: Story = {
  args: { path: crane, progress: 0.2 },
  render: function Scrubber(args) {
    const [, updateArgs] = useArgs()
    const slider = (
      <Caption>
        progress
        <input
          type="range"
          aria-label="progress"
          max={1}
          step={0.01}
          value={Number(args.progress ?? 0)}
          onChange={({ target }) => updateArgs({ progress: target.valueAsNumber })}
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
      </Caption>
    )
    return <Ride camera={args} overlay={slider} hint={['Drag the slider', ...hints.run]} />
  },
}
