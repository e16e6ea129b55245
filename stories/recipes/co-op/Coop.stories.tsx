import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Coop } from './Coop'
import { CoopCamera } from './CoopCamera'
import source from './CoopCamera.tsx?raw'

/** Two players share one view while they are close. As they part, the screen splits at the angle between them. */
const meta = {
  title: 'Recipes/Two-player co-op',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Coop camera={(players) => <CoopCamera players={players} />} />,
}
