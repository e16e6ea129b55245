import type { Preview } from '@storybook/react-vite'
import { InDocsContext } from '../stories/scene/InDocsContext'
import { selectPresets } from '../stories/support/controls'
import { DocsPage } from '../stories/support/DocsPage'
import { snippetFor } from '../stories/support/snippet'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [
    (Story, { viewMode }) => (
      <InDocsContext value={viewMode === 'docs'}>
        <Story />
      </InDocsContext>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: {
      page: DocsPage,
      codePanel: true,
      source: { type: 'dynamic', language: 'tsx', excludeDecorators: true, transform: snippetFor },
    },
    options: {
      storySort: {
        order: [
          'Switching cameras',
          'Cameras',
          ['OrbitCamera', 'FirstPersonCamera', 'FixedShotCamera', 'Ortho2DCamera', 'FlyCamera', '*'],
          'Recipes',
          'Direction',
          'Walls',
          'Works with',
        ],
      },
    },
  },
}

export default preview

export const argsEnhancers = [selectPresets]
