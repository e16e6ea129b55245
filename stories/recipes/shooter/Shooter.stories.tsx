import type { Meta, StoryObj } from '@storybook/react-vite'
import { recipe } from '../../support/recipe'
import description from './description.md?raw'
import { Shooter } from './Shooter'
import { ShooterCamera } from './ShooterCamera'
import source from './ShooterCamera.tsx?raw'

/** The camera sits close behind one shoulder, so that the middle of the screen is clear to aim with. */
const meta = {
  title: 'Recipes/Over-the-shoulder shooter',
  parameters: { ...recipe(source, description) },
} satisfies Meta

export default meta

export const Play: StoryObj = {
  render: () => <Shooter camera={(state) => <ShooterCamera {...state} />} />,
}
