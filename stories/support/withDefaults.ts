import type { ArgTypes } from '@storybook/react-vite'
import type { RigDefinition } from 'r3f-game-cameras/core'
import { Vector2, Vector3 } from 'three'
import { valueSource } from './snippet'

/** Fills the "Default" column from the rig itself, so that the docs cannot fall out of step with it. */
export function withDefaults<Options>(rig: RigDefinition<Options>, controls: ArgTypes): ArgTypes {
  const described = { ...controls }
  for (const name in rig.props) {
    const value = rig.props[name](undefined, name)
    if (value === undefined) continue
    const summary = valueSource(value instanceof Vector2 || value instanceof Vector3 ? [...value] : value)
    described[name] = { ...controls[name], table: { ...controls[name]?.table, defaultValue: { summary } } }
  }
  return described
}
