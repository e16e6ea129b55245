import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const STORYBOOK_DIR = resolve(process.env.STORYBOOK_DIR ?? 'storybook-static')

interface Entry {
  id: string
  type: 'story' | 'docs'
}

/** The id of every story, or of every docs page, in the built Storybook. */
export function idsOf(type: Entry['type']): string[] {
  const index = JSON.parse(readFileSync(join(STORYBOOK_DIR, 'index.json'), 'utf8'))
  return Object.values<Entry>(index.entries)
    .filter((entry) => entry.type === type)
    .map((entry) => entry.id)
}
