import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path: string): string => fileURLToPath(new URL(`./src/${path}`, import.meta.url))

export default defineConfig({
  resolve: {
    alias: {
      'r3f-game-cameras/core': source('core.ts'),
      'r3f-game-cameras/debug': source('debug/index.ts'),
      'r3f-game-cameras/testing': source('testing/index.ts'),
      'r3f-game-cameras': source('index.ts'),
    },
  },
  test: {
    // R3F 9 makes a THREE.Clock for every canvas, and three warns each time.
    onConsoleLog: (log) => !log.includes('THREE.Clock'),
    projects: [
      {
        extends: true,
        resolve: { mainFields: ['module', 'main'] },
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/browser/**'],
          environment: 'happy-dom',
          testTimeout: 60_000,
          // Loading the DOM, three and R3F again for each file would take longer than the tests do.
          isolate: false,
          // Node would load R3F's CommonJS build, and with it a second copy of three.
          server: { deps: { inline: [/@react-three/, /ecctrl/] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: ['test/browser/support/serve.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          fileParallelism: false,
        },
      },
    ],
  },
})
