import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Platformer } from './Platformer'
import { PlatformCamera } from './PlatformCamera'
import source from './PlatformCamera.tsx?raw'

/** A flat side view that shows the way ahead, holds still through a jump, and rises when the player lands. */
const meta = {
  title: 'Recipes/Side-scrolling platformer',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Platformer camera={<PlatformCamera />} />,
}
