import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  type CameraSettings,
  ChaseCamera,
  createCameraSettings,
  FirstPersonCamera,
  OrbitCamera,
  PlayerProvider,
  RailCamera,
  useCameraShake,
} from 'r3f-game-cameras'
import { useLayoutEffect, useState } from 'react'
import type { Vector3Tuple } from 'three'
import { playground } from '../levels/Playground'
import { hints } from '../scene/hints'
import { RUN_SPEED } from '../scene/motor'
import { Player } from '../scene/Player'
import { cameraRelative, type Scheme, strafe, tank } from '../scene/schemes'
import { Stage } from '../scene/Stage'
import { Toolbar } from '../scene/Toolbar'
import { type Controls, range, toggle } from '../support/controls'
import { valueSource } from '../support/snippet'
import { coaster } from './levels/rails'
import { Stomper } from './parts/Stomper'

const views = ['auto turn', 'head bob', 'speed', 'ride'] as const
type View = (typeof views)[number]

const play: Record<View, { scheme: Scheme; hint: readonly string[] }> = {
  'auto turn': { scheme: cameraRelative, hint: [...hints.run, 'Drag to look'] },
  'head bob': { scheme: strafe, hint: [...hints.run, ...hints.mouseLook] },
  speed: { scheme: tank, hint: hints.tank },
  ride: { scheme: cameraRelative, hint: hints.run },
}

const source: Vector3Tuple = [5, 0, 13]
const REACH = 25

function Quake() {
  const shake = useCameraShake()
  return <Stomper position={source} reach={REACH} onLand={() => shake(1, { source, radius: REACH })} />
}

function RoughRide(chosen: CameraSettings) {
  const [view, setView] = useState<View>('auto turn')
  // A store of its own, so that these choices do not carry over into other stories.
  const [settings] = useState(() => createCameraSettings(chosen))
  useLayoutEffect(() => settings.setState(chosen))
  return (
    <Stage
      hint={['Set the options under Controls', '1–4 switch', ...play[view].hint]}
      overlay={<Toolbar choices={views} value={view} onChange={setView} />}
    >
      <PlayerProvider settings={settings}>
        <Player {...playground} scheme={play[view].scheme} />
        <Quake />
        <OrbitCamera active={view === 'auto turn'} autoRotate={{ delay: 1 }} />
        <FirstPersonCamera active={view === 'head bob'} headBob={{ amplitude: 0.06 }} />
        <ChaseCamera active={view === 'speed'} maxSpeed={RUN_SPEED} speedFov={20} />
        <RailCamera active={view === 'ride'} path={coaster} closed speed={5} />
      </PlayerProvider>
    </Stage>
  )
}

const defaultsFor = (reducedMotion: boolean) => createCameraSettings({ reducedMotion }).getState()

function snippet(args: CameraSettings): string {
  const fields = Object.entries(args).map(([name, value]) => `  ${name}: ${valueSource(value)},\n`)
  return `// From the game's options menu. Every camera follows at once.\nuseCameraSettings.setState({\n${fields.join('')}})`
}

const controls: Controls<CameraSettings> = {
  shakeScale: { ...range(0, 2, 0.05), description: 'Multiplies shakes, kicks and handheld noise.' },
  bobScale: { ...range(0, 2, 0.05), description: 'Multiplies head bob.' },
  fovEffectScale: { ...range(0, 2, 0.05), description: 'Multiplies the widening of the view with speed.' },
  fovOffset: { ...range(-20, 40, 1), description: 'Degrees added to the cameras that the player steers.' },
  autoTurn: { ...toggle, description: 'False stops cameras from recentring and circling by themselves.' },
  reducedMotion: { ...toggle, description: 'Turns long blends, and rides along a rail, into cuts.' },
  sensitivity: { ...range(0.1, 3, 0.05), description: 'Multiplies every look input.' },
  invertX: { ...toggle, description: 'Swaps looking left and right.' },
  invertY: { ...toggle, description: 'Swaps looking up and down.' },
}

/**
 * `useCameraSettings` holds what a player sets in an options menu. Each view here has one effect that can make
 * people ill, and the weight shakes all four. The options start as your system's `prefers-reduced-motion` asks.
 */
const meta = {
  title: 'Direction/Comfort',
  args: createCameraSettings().getState(),
  argTypes: controls,
  parameters: { snippet },
  render: (args) => <RoughRide {...args} />,
} satisfies Meta<CameraSettings>

export default meta
type Story = StoryObj<CameraSettings>

export const Default: Story = {}

/** What `prefers-reduced-motion` gives: nothing shakes, bobs or turns by itself, switches cut, and a ride is stills. */
export const ReducedMotion: Story = { args: defaultsFor(true) }
