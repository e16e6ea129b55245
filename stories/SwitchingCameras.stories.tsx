import type { Meta, StoryObj } from '@storybook/react-vite'
import { FirstPersonCamera, FixedShotCamera, FlyCamera, OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import { useState } from 'react'
import { playground } from './levels/Playground'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { cameraRelative, strafe } from './scene/schemes'
import { Stage } from './scene/Stage'
import { Toolbar } from './scene/Toolbar'
import { WASD } from './scene/useStick'
import { range } from './support/controls'

const views = ['orbit', 'eyes', 'fixed', 'map', 'fly'] as const
type View = (typeof views)[number]

const hintFor: Record<View, readonly string[]> = {
  orbit: [...hints.run, ...hints.orbit],
  eyes: [...hints.run, ...hints.mouseLook],
  fixed: hints.run,
  map: [...hints.run, 'Wheel to zoom'],
  fly: [...hints.fly, ...hints.mouseLook],
}

interface Args {
  blend: number
}

function Switcher({ blend }: Args) {
  const [view, setView] = useState<View>('orbit')
  return (
    <Stage
      hint={['1–5 switch', ...hintFor[view]]}
      overlay={<Toolbar choices={views} value={view} onChange={setView} />}
    >
      <Player
        {...playground}
        scheme={view === 'eyes' ? strafe : cameraRelative}
        keys={view === 'fly' ? null : WASD}
      />
      <OrbitCamera active={view === 'orbit'} blend={blend} />
      <FirstPersonCamera active={view === 'eyes'} blend={blend} />
      <FixedShotCamera active={view === 'fixed'} blend={blend} position={[6, 7, -10]} />
      <Ortho2DCamera active={view === 'map'} blend={blend} plane="xz" />
      <FlyCamera active={view === 'fly'} blend={blend} />
    </Stage>
  )
}

const snippet = ({ blend }: Args) => `<OrbitCamera active={view === 'orbit'} blend={${blend}} />
<FirstPersonCamera active={view === 'eyes'} blend={${blend}} />
<FixedShotCamera active={view === 'fixed'} blend={${blend}} position={[6, 7, -10]} />
<Ortho2DCamera active={view === 'map'} blend={${blend}} plane="xz" />
<FlyCamera active={view === 'fly'} blend={${blend}} />`

/** Mount every camera that the game needs. Whichever becomes active is blended to, from the live outgoing one. */
const meta = {
  title: 'Switching cameras',
  args: { blend: 0.7 },
  argTypes: { blend: { ...range(0, 3, 0.05), description: 'Seconds that a switch takes. 0 cuts.' } },
  parameters: { snippet },
  render: (args) => <Switcher {...args} />,
} satisfies Meta<Args>

export default meta

export const AllCameras: StoryObj<typeof meta> = {}
