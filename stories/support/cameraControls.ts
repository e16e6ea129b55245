import type { ArgTypes } from '@storybook/react-vite'
import { noControl, oneOf, presets, range, toggle } from './controls'

function inCategory<Group extends ArgTypes>(category: string, group: Group): Group {
  const entries = Object.entries(group).map(([name, control]) => [name, { ...control, table: { category } }])
  return Object.fromEntries(entries)
}

export const commonControls = inCategory('Every camera', {
  active: toggle,
  priority: range(-5, 5, 1),
  name: { control: 'text' },
  target: presets([0, 1, 0], [4, 1, 3], [0, 2, 13]),
  blend: range(0, 3, 0.05),
  near: range(0.01, 2, 0.01),
  far: range(10, 1000, 10),
  fov: range(10, 120, 1),
  focalLength: range(10, 200, 1),
  filmGauge: range(16, 70, 1),
  input: presets(true, false, { pointerLock: true }, { pointerLock: false }, { zoom: false }),
  collide: toggle,
  children: noControl,
  ref: noControl,
})

export const framingControls = inCategory('Framing', {
  screenPosition: presets([0, 0], [-0.33, 0], [0.33, 0], [0, -0.33]),
  deadZone: presets(0, 0.1, 0.3, [0.3, 0.1], { left: 0.4, right: 0.05, bottom: 0.1, top: 0.4 }),
  softZone: presets(0.3, 0.5, 0.8),
  lookAhead: presets(false, true, { distance: 4, threshold: 2 }),
})

// Each pair of ranges meets in the middle, so that no slider can put a minimum above its maximum.
export const angleLimitControls = inCategory('Angles', {
  minYaw: range(-3.14, 0, 0.01),
  maxYaw: range(0, 3.14, 0.01),
  minPitch: range(-1.57, 0, 0.01),
  maxPitch: range(0, 1.57, 0.01),
})

export const gimbalControls = {
  ...inCategory('Angles', {
    yaw: range(-3.14, 3.14, 0.01),
    pitch: range(-1.57, 1.57, 0.01),
    heading: oneOf('free', 'player'),
    sensitivity: range(0, 3, 0.05),
    lookSmoothTime: range(0, 0.5, 0.01),
    inheritView: toggle,
  }),
  ...angleLimitControls,
}
