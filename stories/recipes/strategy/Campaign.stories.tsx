import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Campaign } from './Campaign'
import { MapCamera } from './MapCamera'
import source from './MapCamera.tsx?raw'

/** The camera follows nobody: the player slides it over a map, zooms to the cursor and turns it in steps. */
const meta = {
  title: 'Recipes/Strategy map',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Campaign camera={<MapCamera />} />,
}
