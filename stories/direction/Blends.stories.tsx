import type { Meta, StoryObj } from '@storybook/react-vite'
import { type BlendRule, CameraDirector, type CameraDirectorProps } from 'r3f-game-cameras'
import { type Controls, noControl, range, toggle } from '../support/controls'
import { element, identifier, valueSource } from '../support/snippet'
import { EitherSide } from './blends/EitherSide'
import { IntoTheHead } from './blends/IntoTheHead'
import { ThreeCameras } from './blends/ThreeCameras'
import { ThreeTargets } from './blends/ThreeTargets'
import { posts } from './levels/wall'
import { type BlendArgs, blendControls, blendOf } from './parts/blendControls'
import { namedPresets } from './parts/namedPresets'

interface Args extends CameraDirectorProps, BlendArgs {
  switchEvery?: number
  collide?: boolean
}

const pairRules: BlendRule[] = [
  { from: 'crane', to: 'portrait', blend: 0 },
  { to: 'crane', blend: { duration: 3, easing: 'smoother' } },
  { to: 'follow', blend: { duration: 0.5, easing: 'fastStart' } },
]

const controls: Controls<Omit<Args, 'collide'>> = {
  ...blendControls,
  blend: noControl,
  blends: namedPresets({ none: [], 'three rules': pairRules, 'always cut': [{ blend: 0 }] }),
  paused: toggle,
  timeScale: range(0, 2, 0.05),
  onCut: noControl,
  onBlendStart: noControl,
  onBlendEnd: noControl,
  children: noControl,
  switchEvery: {
    ...range(0, 5, 0.1),
    table: { category: 'Story' },
    description: 'Seconds between automatic switches. 0 makes none.',
  },
}

const directorOf = ({ blends, paused, timeScale, ...args }: Args) => ({
  blend: blendOf(args),
  blends,
  paused,
  timeScale,
})

const blendSource = (args: Args) => `blend={${valueSource(blendOf(args))}}`

/**
 * A switch of camera is a blend. Both cameras stay live, the view arcs round the player, and the player keeps
 * control. `CameraDirector` sets the default, and rules for pairs of cameras.
 */
const meta: Meta<Args> = {
  title: 'Direction/Blends',
  component: CameraDirector,
  args: { duration: 1.2, easing: 'smooth' },
  argTypes: controls,
  parameters: {
    snippet: (args: Args) => `${element('CameraDirector', directorOf(args))}
<OrbitCamera name="follow" active={view === 'follow'} inheritView={false} />
<OrbitCamera name="portrait" active={view === 'portrait'} inheritView={false} yaw={-2.4} fov={35} />
<RailCamera name="crane" active={view === 'crane'} path={overhead} />`,
  },
  render: (args) => <ThreeCameras {...directorOf(args)} switchEvery={args.switchEvery} />,
}

export default meta
type Story = StoryObj<Args>

export const DurationAndEasing: Story = {}

/** Going to the crane is slow, going back to the game is quick, and from the crane to the portrait is a cut. */
export const PairRules: Story = { args: { blends: pairRules } }

/** No blend here ever arrives. Press the keys as fast as you like too: the view keeps its place and its speed. */
export const Interruption: Story = { args: { duration: 2, switchEvery: 1.3 } }

const ofOneBlend = { include: ['duration', 'easing', 'collide'] }

/** One camera, whose `target` goes from the player store to a ref to a point. */
export const ChangeOfTarget: Story = {
  parameters: {
    controls: ofOneBlend,
    snippet: (args: Args) => `const targets = { robot: usePlayerStore, saucer: saucerRef, arch: [0, 3, 13] }

<OrbitCamera target={targets[subject]} ${blendSource(args)} />`,
  },
  render: (args) => <ThreeTargets blend={blendOf(args)} />,
}

/** The wheel carries the player from orbit into first person and out again, looking the same way. */
export const ZoomThrough: Story = {
  args: { duration: 0.4 },
  parameters: {
    controls: ofOneBlend,
    snippet: (args: Args) => `const [inside, setInside] = useState(false)

<OrbitCamera
  minDistance={1.5}
  onZoomThrough={() => setInside(true)}
  ${blendSource(args)}
/>
<FirstPersonCamera
  active={inside}
  onZoomThrough={() => setInside(false)}
  ${blendSource(args)}
/>`,
  },
  render: (args) => <IntoTheHead blend={blendOf(args)} />,
}

/** A wall stands between two cameras, and the blend goes round its end. Switch `collide` off to go through. */
export const RoundAWall: Story = {
  args: { duration: 2.5, collide: true },
  argTypes: { collide: { ...toggle, description: 'False lets both cameras pass through colliders.' } },
  parameters: {
    controls: ofOneBlend,
    snippet: (args: Args) =>
      [
        element('CameraCollider', {}, '<Wall />'),
        ...Object.entries(posts).map(([side, position]) =>
          element('FixedShotCamera', {
            active: identifier(`side === '${side}'`),
            position,
            blend: blendOf(args),
            collide: args.collide && undefined,
          }),
        ),
      ].join('\n'),
  },
  render: (args) => <EitherSide blend={blendOf(args)} collide={args.collide} />,
}
