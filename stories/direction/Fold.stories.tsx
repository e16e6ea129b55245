import { Bloom, EffectComposer, Vignette } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import { type ReactNode, useState } from 'react'
import { hints } from '../scene/hints'
import { palette } from '../scene/palette'
import { Player } from '../scene/Player'
import { cameraRelative, sideOn } from '../scene/schemes'
import { Stage } from '../scene/Stage'
import { Toolbar } from '../scene/Toolbar'
import { type Controls, oneOf, range } from '../support/controls'
import { element, identifier } from '../support/snippet'
import { Clifftop, clifftop } from './levels/Clifftop'
import { type BlendArgs, blendControls, blendOf } from './parts/blendControls'
import { Crystal } from './parts/Crystal'

const views = ['3D', '2D'] as const

interface Args extends BlendArgs {
  viewHeight: number
  fog: 'linear' | 'exponential' | 'none'
}

function FoldingLevel({ viewHeight, fog, children, ...args }: Args & { children?: ReactNode }) {
  const [view, setView] = useState<(typeof views)[number]>('3D')
  const flat = view === '2D'
  const blend = blendOf(args)
  return (
    <Stage
      hint={['1–2 fold', 'Click the crystal', ...(flat ? hints.sideOn : [...hints.run, 'Drag to look'])]}
      scenery={<Clifftop />}
      floor={false}
      fog={fog === 'linear'}
      overlay={<Toolbar choices={views} value={view} onChange={setView} />}
    >
      {fog === 'exponential' && <fogExp2 attach="fog" args={[palette.sky, 0.016]} />}
      <Player {...clifftop} scheme={flat ? sideOn : cameraRelative} />
      <Crystal position={[4.5, 2.6, 0.5]} />
      <OrbitCamera yaw={2.1} pitch={-0.2} distance={7} blend={blend} />
      <Ortho2DCamera active={flat} viewHeight={viewHeight} pivot={[0, 2.5, 0]} blend={blend} />
      {children}
    </Stage>
  )
}

function cameras(args: Args): string {
  const blend = blendOf(args)
  const sideView = element('Ortho2DCamera', {
    active: identifier('flat'),
    viewHeight: args.viewHeight,
    blend,
  })
  return `${element('OrbitCamera', { blend })}\n${sideView}`
}

const controls: Controls<Args> = {
  ...blendControls,
  viewHeight: { ...range(4, 20, 0.5), description: 'World units from the bottom of the 2D view to the top.' },
  fog: { ...oneOf('linear', 'exponential', 'none'), description: "The scene's fog: `Fog` or `FogExp2`." },
}

/**
 * A 3D level folds into a side-on 2D view, and ends on a real `OrthographicCamera`. The robot keeps a continuous
 * size, fog and shadows stay in place, and the crystal can be clicked at any moment on the way.
 */
const meta = {
  title: 'Direction/3D to 2D',
  args: { duration: 1.5, easing: 'smoother', viewHeight: 10, fog: 'linear' },
  argTypes: controls,
  parameters: { snippet: cameras },
  render: (args) => <FoldingLevel {...args} />,
} satisfies Meta<Args>

export default meta
type Story = StoryObj<Args>

export const Fold: Story = {}

/** The same under `@react-three/postprocessing`, which builds its passes again when the camera changes type. */
export const WithPostProcessing: Story = {
  parameters: {
    snippet: (args: Args) => `${cameras(args)}\n${element('EffectComposer', {}, '<Bloom />\n<Vignette />')}`,
  },
  render: (args) => (
    <FoldingLevel {...args}>
      <EffectComposer>
        <Bloom luminanceThreshold={0.7} intensity={0.25} levels={4} mipmapBlur />
        <Vignette offset={0.3} darkness={0.45} />
      </EffectComposer>
    </FoldingLevel>
  ),
}
