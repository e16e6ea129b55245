import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
]

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  const path = process.env.CHROME_PATH || candidates.find((candidate) => existsSync(candidate))
  if (!path) throw new Error('No Chromium or Chrome on PATH. Install one, or set CHROME_PATH.')
  return path
}

/** Starts the installed browser, drawing WebGL in software so that no GPU is needed. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  })
}
