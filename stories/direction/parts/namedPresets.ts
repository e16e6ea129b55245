import { presets } from '../../support/controls'
import { valueSource } from '../../support/snippet'

/** A `presets` menu for values too long to read in one: it lists their names instead. */
export function namedPresets(values: Record<string, unknown>): ReturnType<typeof presets> {
  const labels = Object.fromEntries(Object.entries(values).map(([name, value]) => [valueSource(value), name]))
  return { ...presets(...Object.values(values)), control: { type: 'select', labels } }
}
