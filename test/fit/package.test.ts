import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

// These run the built package in plain Node, with no bundler and no DOM.

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as {
  name: string
  exports: Record<string, string>
}
const folder = mkdtempSync(join(tmpdir(), 'fit-'))
const built = join(folder, 'package')

const node = (...args: string[]): string =>
  execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' })

beforeAll(() => {
  node(
    'node_modules/typescript/bin/tsc',
    '-p',
    'tsconfig.build.json',
    '--noCheck',
    '--declaration',
    'false',
    '--outDir',
    join(built, 'dist'),
  )
  cpSync('package.json', join(built, 'package.json'))
}, 120_000)
afterAll(() => rmSync(folder, { recursive: true }))

/** Runs one of `apps` in a project that has only the library and `packages`, and returns what it prints. */
function run(app: string, packages: string[]) {
  const project = join(folder, app)
  mkdirSync(join(project, 'node_modules'), { recursive: true })
  cpSync(built, join(project, 'node_modules', manifest.name), { recursive: true })
  for (const name of packages)
    symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name), 'junction')
  writeFileSync(join(project, 'main.mjs'), readFileSync(`test/fit/apps/${app}.js`))
  return JSON.parse(node(join(project, 'main.mjs')))
}

test('every entry loads on a server, and a page with a Canvas renders to a string', () => {
  const page = run('server-page', ['three', 'react', 'react-dom', 'zustand', '@react-three'])
  expect(page.window).toBe('undefined')
  expect(page.html).toContain('<p>sensitivity 1, height 0</p>')
  expect(page.html).toContain('<canvas')
})

test("the entries with components start with 'use client', and /core is free for a server to call", () => {
  const startsAsClient = (file: string) => /^['"]use client['"]/.test(readFileSync(join(built, file), 'utf8'))
  const entries = ['.', './debug', './core'].map((entry) => manifest.exports[entry])
  expect(entries.map(startsAsClient)).toEqual([true, true, false])
  // Next.js refuses `export *` in a client entry.
  for (const file of entries.slice(0, 2))
    expect(readFileSync(join(built, file), 'utf8')).not.toContain('export *')
})

test('/core follows, collides and blends in a project whose only other package is three', () => {
  const { start, backedUp, blending, fixed, aspect } = run('plain-three', ['three'])
  expect(start[2]).toBeCloseTo(-4)
  expect(backedUp[2]).toBeGreaterThan(-10)
  expect(backedUp[2]).toBeLessThan(-9.5)
  expect(blending[0]).toBeGreaterThan(0.5)
  expect(blending[0]).toBeLessThan(4.9)
  expect(fixed).toEqual([5, 4, 0].map((value) => expect.closeTo(value)))
  expect(aspect).toBe(2)
})
