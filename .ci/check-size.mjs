// What each import adds to a game's bundle, minified and gzipped, beyond the peers. It reads the built package.
import console from 'node:console'
import process from 'node:process'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const PEERS = /^(react|zustand|@react-three\/fiber|three)(\/|$)/

/** Kilobytes that each may take, and the files that it must leave out. */
const cases = [
  { names: '{ OrbitCamera }', limit: 16.8, without: /collision|debug|split\/|shake|rigs\/(?!orbit)/ },
  { names: '{ OrbitCamera, CameraCollider }', limit: 31.2, without: /debug|split\/|shake|rigs\/(?!orbit)/ },
  { names: '*', limit: 63, without: /debug|testing/ },
]

const peers = {
  name: 'peers',
  setup: ({ onResolve }) => onResolve({ filter: PEERS }, () => ({ external: true, sideEffects: false })),
}

for (const { names, limit, without } of cases) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${names} from './dist/index.js'`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    plugins: [peers],
  })
  const kilobytes = gzipSync(outputFiles[0].contents).length / 1000
  const [{ inputs }] = Object.values(metafile.outputs)
  const strays = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0 && without.test(file))
  console.log(
    `${names}: ${kilobytes.toFixed(1)} kB of ${limit}`,
    ...strays.map((file) => `\n  ships ${file}`),
  )
  if (kilobytes > limit || strays.length > 0) process.exitCode = 1
}
