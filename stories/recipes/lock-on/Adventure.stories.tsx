import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Adventure } from './Adventure'
import { AdventureCamera } from './AdventureCamera'
import source from './AdventureCamera.tsx?raw'

/** A free third-person camera for exploring, and a second that holds the hero and one foe on screen for a fight. */
const meta = {
  title: 'Recipes/Action-adventure lock-on',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Adventure camera={(foe) => <AdventureCamera foe={foe} />} />,
}
