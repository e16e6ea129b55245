import { onTestFinished } from 'vitest'

/** Dispatches an event with exactly these fields, some of which a simulated DOM's constructors would drop. */
export function send(target: EventTarget, type: string, fields: object = {}): Event {
  const event = new Event(type, { bubbles: true, cancelable: true, composed: true })
  for (const [key, value] of Object.entries(fields))
    Object.defineProperty(event, key, { value, configurable: true })
  target.dispatchEvent(event)
  return event
}

export const mouse = (x: number, y: number, buttons = 1): object => ({
  ...{ clientX: x, clientY: y, offsetX: x, offsetY: y },
  ...{ pointerId: 1, pointerType: 'mouse', buttons },
})

export const finger = (pointerId: number, x: number, y: number): object => ({
  ...mouse(x, y),
  pointerId,
  pointerType: 'touch',
})

/** Drags the left button rightwards. */
export function dragOn(target: EventTarget, dx: number): void {
  send(target, 'pointerdown', mouse(100, 100))
  send(target, 'pointermove', mouse(100 + dx, 100))
  send(target, 'pointerup', mouse(100 + dx, 100, 0))
}

/** Adds an element until the test ends. */
export function addElement(html: string, parent: Element = document.body): HTMLElement {
  parent.insertAdjacentHTML('beforeend', html)
  const element = parent.lastElementChild as HTMLElement
  onTestFinished(() => element.remove())
  return element
}

/** Overrides a property until the test ends. */
export function override(object: object, key: string, value: unknown): void {
  const before = Object.getOwnPropertyDescriptor(object, key)
  Object.defineProperty(object, key, { value, configurable: true, writable: true })
  onTestFinished(
    () => void (before ? Object.defineProperty(object, key, before) : Reflect.deleteProperty(object, key)),
  )
}

/** Radians of look for a pixel dragged, and for a pixel of a locked mouse. */
export const PER_PIXEL = { dragged: 0.005, locked: 0.0025 }
