import type { Meta, StoryObj } from '@storybook/react-vite'
import { BestShot, type BestShotProps, CameraCollider, FixedShotCamera } from 'r3f-game-cameras'
import { hints } from '../scene/hints'
import { Player } from '../scene/Player'
import { type Controls, noControl, range } from '../support/controls'
import { element } from '../support/snippet'
import { Crossroads, crossroads } from './levels/Crossroads'
import { lookouts } from './levels/lookouts'
import { MeteredStage } from './parts/MeteredStage'

interface Args extends BestShotProps {
  blend?: number
}

const controls: Controls<Args> = {
  minTime: range(0, 6, 0.1),
  children: noControl,
  blend: {
    ...range(0, 3, 0.05),
    table: { category: 'FixedShotCamera' },
    description: 'Seconds from one shot to the next. By default they cut.',
  },
}

function snippet({ minTime, blend }: Args): string {
  const cameras = Object.values(lookouts).map((position) => element('FixedShotCamera', { position, blend }))
  return `${element('CameraCollider', {}, '<Level />')}\n${element('BestShot', { minTime }, cameras.join('\n'))}`
}

/** Place cameras and draw no zones: the one that sees the player best is live. Colliders are what hide the player. */
const meta: Meta<Args> = {
  title: 'Direction/BestShot',
  component: BestShot,
  args: { minTime: 1 },
  argTypes: controls,
  parameters: { snippet },
  render: ({ minTime, blend }) => (
    <MeteredStage
      hint={[...hints.run, 'Run round the house']}
      scenery={
        <CameraCollider>
          <Crossroads />
        </CameraCollider>
      }
    >
      <Player {...crossroads} />
      <BestShot minTime={minTime}>
        {Object.entries(lookouts).map(([name, position]) => (
          <FixedShotCamera key={name} name={name} position={position} blend={blend} />
        ))}
      </BestShot>
    </MeteredStage>
  ),
}

export default meta

export const Default: StoryObj<Args> = {}
