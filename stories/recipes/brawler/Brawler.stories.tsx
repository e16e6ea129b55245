import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Brawler } from './Brawler'
import { ArenaCamera } from './ArenaCamera'
import source from './ArenaCamera.tsx?raw'

/** One view for everybody: it closes in when the fighters do, and pulls back as they scatter. */
const meta = {
  title: 'Recipes/Arena brawler',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Brawler camera={(fighters) => <ArenaCamera fighters={fighters} />} />,
}
