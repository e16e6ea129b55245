import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  FirstPersonCamera,
  OrbitCamera,
  SplitPane,
  SplitScreen,
  type SplitScreenProps,
} from 'r3f-game-cameras'
import { Coop } from './recipes/co-op/Coop'
import { LookAhead } from './scene/LookAhead'
import { type Controls, noControl, oneOf, presets, toggle } from './support/controls'
import { element } from './support/snippet'

const controls: Controls<SplitScreenProps> = {
  dynamic: toggle,
  layout: oneOf('auto', 'columns', 'rows'),
  divider: presets(true, false, { width: 2, color: 'white' }, { width: 10, color: '#f7b944' }),
  children: noControl,
}

const cameras = {
  behind: { Camera: OrbitCamera, tag: 'OrbitCamera', props: { recenter: true } },
  above: { Camera: OrbitCamera, tag: 'OrbitCamera', props: { distance: 12, yaw: Math.PI, pitch: -0.6 } },
  eyes: { Camera: FirstPersonCamera, tag: 'FirstPersonCamera', props: {} },
}

/** A story with a pane for each of these cameras, and its code. */
function panes(...kinds: (keyof typeof cameras)[]) {
  const chosen = kinds.map((kind) => cameras[kind])
  const paneSources = chosen.map(({ tag, props }) =>
    element('SplitPane', {}, `<Player />\n${element(tag, props)}`),
  )
  return {
    parameters: { snippet: (args: object) => element('SplitScreen', args, paneSources.join('\n')) },
    render: (args: SplitScreenProps) => (
      <Coop
        count={kinds.length}
        hint={['Mouse: red’s camera']}
        camera={(players) => (
          <SplitScreen {...args}>
            {chosen.map(({ Camera, props }, index) => (
              <SplitPane key={index}>
                {players[index]}
                <Camera {...props} />
                {Camera === FirstPersonCamera && <LookAhead />}
              </SplitPane>
            ))}
          </SplitScreen>
        )}
      />
    ),
  }
}

/** One scene for two to four players. Each `SplitPane` has its own player store, cameras and input devices. */
const meta = {
  title: 'Cameras/SplitScreen',
  component: SplitScreen,
  argTypes: controls,
} satisfies Meta<typeof SplitScreen>

export default meta
type Story = StoryObj<typeof meta>

export const TwoPanes: Story = { ...panes('behind', 'behind') }

/** The first pane is in first person. Its player's body is hidden there, and drawn in the other panes. */
export const ThreePanes: Story = { ...panes('eyes', 'behind', 'above') }

/** The first pane has the mouse, and the others have gamepads 0, 1 and 2. */
export const FourPanes: Story = { ...panes('behind', 'behind', 'behind', 'behind') }

/** One view while the players are close. Drag to turn red's camera: the shared view is halfway between the two. */
export const Dynamic: Story = { ...panes('above', 'above'), args: { dynamic: true } }
