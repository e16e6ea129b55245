import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Race } from './Race'
import { KartCamera } from './KartCamera'
import source from './KartCamera.tsx?raw'

/** The camera trails a kart along the way that it travels, and falls back and widens with speed. */
const meta = {
  title: 'Recipes/Kart chase',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Race camera={(lookBack) => <KartCamera lookBack={lookBack} />} />,
}
