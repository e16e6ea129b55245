import { readdirSync } from 'node:fs'
import { parse } from 'node:path'
import { installDom } from './harness/dom'
import type { Suite } from './harness/suite'

async function run(args: string[]): Promise<void> {
  const known = readdirSync('bench/suites').map((file) => parse(file).name)
  const files = args.filter((arg) => /\.glb(@[^/]*)?$/i.test(arg))
  const named = args.filter((arg) => !files.includes(arg))
  const unknown = named.find((name) => !known.includes(name))
  if (unknown) throw new Error(`"${unknown}" is neither a .glb file nor a suite (${known.join(', ')}).`)

  for (const name of named.length > 0 ? named : known) {
    const { default: suite } = (await import(`./suites/${name}.tsx`)) as { default: Suite }
    console.log(`\n# ${name}\n`)
    await suite({ files })
  }
}

installDom()
await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
})
// React's scheduler holds a message port open.
process.exit()
