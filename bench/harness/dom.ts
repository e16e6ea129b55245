import { Window } from 'happy-dom'
import { setConsoleFunction } from 'three'

/** Call it before R3F is loaded. */
export function installDom(): void {
  const window = new Window({ width: 1920, height: 1080 })
  const { document, navigator, DOMRect, HTMLElement, Element, Event, AbortController } = window
  const globals = {
    window,
    self: window,
    document,
    navigator,
    DOMRect,
    HTMLElement,
    Element,
    Event,
    AbortController,
  }
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true })

  // R3F 9 makes a THREE.Clock for every canvas, and three warns each time.
  setConsoleFunction((level, message, ...rest) => {
    if (!message.includes('Clock')) console[level](message, ...rest)
  })
}
