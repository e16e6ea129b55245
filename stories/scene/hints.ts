/** Phrases for a `Stage`'s hint line that several stories share. */
export const hints = {
  run: ['WASD run', 'Space jump'],
  tank: ['W/S walk', 'A/D turn', 'Space jump'],
  sideOn: ['A/D run', 'Space jump'],
  orbit: ['Drag to look', 'Wheel to zoom'],
  mouseLook: ['Click to look, Esc to let go'],
  fly: ['WASD fly', 'E/Q up and down', 'Shift sprint'],
} as const
