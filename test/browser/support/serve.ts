import { preview } from 'vite'
import type { TestProject } from 'vitest/node'
import { STORYBOOK_DIR } from './entries'

declare module 'vitest' {
  interface ProvidedContext {
    storybookUrl: string
  }
}

/** Serves the built Storybook on a free local port for the length of the run. */
export default async function serve(project: TestProject) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: STORYBOOK_DIR },
    preview: { host: '127.0.0.1', port: 0 },
  })
  project.provide('storybookUrl', server.resolvedUrls!.local[0]!)
  return () => server.close()
}
