import type { Preview } from '@storybook/react-vite'
import { InDocsContext } from '../stories/scene/InDocsContext'
import { selectPresets } from '../stories/support/controls'
import { DebugContext } from '../stories/support/DebugSwitch'
import { DocsPage } from '../stories/support/DocsPage'
import { snippetFor } from '../stories/support/snippet'

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    debug: {
      description: 'Show what the camera thinks',
      toolbar: {
        icon: 'eye',
        dynamicTitle: true,
        items: ['off', 'on'].map((value) => ({ value, title: `Camera debug ${value}` })),
      },
    },
  },
  initialGlobals: { debug: 'off' },
  decorators: [
    (Story, { viewMode, globals }) => (
      <InDocsContext value={viewMode === 'docs'}>
        <DebugContext value={globals.debug === 'on'}>
          <Story />
        </DebugContext>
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
          'How a camera works',
        ],
      },
    },
  },
}

export default preview

export const argsEnhancers = [selectPresets]
