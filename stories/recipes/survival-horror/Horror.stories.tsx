import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Horror } from './Horror'
import { HouseCamera } from './HouseCamera'
import source from './HouseCamera.tsx?raw'

/** Each room is seen from a chosen spot, as in a film, and the picture cuts as the player walks from one to the next. */
const meta = {
  title: 'Recipes/Survival-horror house',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Horror camera={<HouseCamera />} />,
}
