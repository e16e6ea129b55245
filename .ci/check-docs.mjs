// Type-checks every TypeScript block in the README and the docs, each as a file of its own.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import process from 'node:process'

const OUT = '.examples'
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

mkdirSync(OUT, { recursive: true })
for (const page of pages) {
  const text = readFileSync(page, 'utf8')
  for (const { index, 1: code } of text.matchAll(/^```tsx?\n(.*?)^```/gms)) {
    // Blank lines in front make an error's line number the page's own.
    const line = text.slice(0, index).split('\n').length
    writeFileSync(`${OUT}/${basename(page)}.${line}.tsx`, '\n'.repeat(line) + code)
  }
}
const config = {
  extends: '../tsconfig.json',
  compilerOptions: { moduleDetection: 'force' },
  include: ['*.tsx'],
}
writeFileSync(`${OUT}/tsconfig.json`, JSON.stringify(config))
const { status } = spawnSync('tsc', ['-p', OUT], { stdio: 'inherit' })
rmSync(OUT, { recursive: true })
process.exit(status ?? 1)
