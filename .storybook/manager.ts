import { addons } from 'storybook/manager-api'

// Storybook's shortcuts would fire on the keys that play the stories.
addons.setConfig({ ui: { enableShortcuts: false }, layout: { panelPosition: 'right' } })
