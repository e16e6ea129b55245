// Runs the unit tests, in a temporary folder, on the oldest peer versions that package.json allows.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import process from 'node:process'

const COPIED = [
  'src',
  'test',
  'stories',
  'docs',
  'README.md',
  '.npmrc',
  'vite.config.ts',
  'tsconfig.json',
  'tsconfig.build.json',
]
/** These ask for newer peers than the library does, so the tests that import them are left out. */
const NEED_NEWER = ['@react-three/rapier', '@react-three/postprocessing', 'postprocessing', 'ecctrl']
const NOT_FOR_UNIT_TESTS = /storybook|eslint|prettier|publint|arethetypeswrong|playwright/

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
const oldest = mapValues(manifest.peerDependencies, (range) => range.match(/\d+\.\d+\.\d+/)[0])
const tools = Object.entries(manifest.devDependencies).filter(
  ([name]) => !NEED_NEWER.includes(name) && !NOT_FOR_UNIT_TESTS.test(name),
)
const devDependencies = { ...Object.fromEntries(tools), ...oldest, 'react-dom': oldest.react }

function needsNewer(file) {
  const source = readFileSync(file, 'utf8')
  return NEED_NEWER.some((name) => source.includes(`from '${name}'`))
}

const excluded = readdirSync('test', { recursive: true })
  .map((file) => join('test', file))
  .filter((file) => /\.test\.tsx?$/.test(file) && needsNewer(file))

const folder = mkdtempSync(join(tmpdir(), 'oldest-peers-'))
const npm = (...args) => spawnSync('npm', args, { cwd: folder, stdio: 'inherit' }).status === 0
try {
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true })
  for (const file of excluded) rmSync(join(folder, file))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, devDependencies }))
  const passed =
    npm('install', '--ignore-scripts', '--no-audit', '--no-fund') &&
    npm('ls', ...Object.keys(oldest), '--depth=0') &&
    npm('test', '--', ...process.argv.slice(2))
  process.exitCode = passed ? 0 : 1
} finally {
  rmSync(folder, { recursive: true, force: true })
}
