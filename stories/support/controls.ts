import type { ArgTypes, StoryContext } from '@storybook/react-vite'
import { valueSource } from './snippet'

type Control = ArgTypes[string]

/** Fails to compile until every prop has a control. */
export type Controls<Props> = Record<keyof Props, Control>

export const range = (min: number, max: number, step: number): Control => ({
  control: { type: 'range', min, max, step },
})

export const toggle: Control = { control: 'boolean' }

export const oneOf = (...options: string[]): Control => ({ control: 'inline-radio', options })

export const noControl: Control = { control: false }

/** A menu for tuples and objects. Storybook's JSON editor starts from `{}`, which a camera rejects. */
export function presets(...values: unknown[]): Control {
  const mapping = Object.fromEntries(values.map((value) => [valueSource(value), value]))
  return { control: 'select', options: Object.keys(mapping), mapping }
}

/** Lets stories give real values as args, and still find them selected in the menus. */
export function selectPresets({ initialArgs, argTypes }: Pick<StoryContext, 'initialArgs' | 'argTypes'>) {
  const labels = Object.entries(initialArgs).map(([name, value]) => [name, valueSource(value)] as const)
  return Object.fromEntries(labels.filter(([name, label]) => label in (argTypes[name]?.mapping ?? {})))
}
