import type { MouseButton } from '../core/bindings.js'

export interface PointerOptions {
  /** Where it starts, in CSS pixels from the top left. By default, the middle. */
  at?: readonly [x: number, y: number]
}

/** Real DOM events, sent to a headless canvas. They take effect in the next frame. */
export interface TestInput {
  /** Presses, moves by CSS pixels (rightwards and downwards) and releases. */
  drag(dx: number, dy: number, options?: PointerOptions & { button?: MouseButton; touch?: boolean }): void
  /** Moves the mouse, with no button down, to a place in CSS pixels. */
  hover(x: number, y: number): void
  /** Positive notches zoom out. */
  wheel(notches: number, options?: PointerOptions): void
  /** Spreads two fingers by a factor. Above 1 zooms in. */
  pinch(scale: number, options?: PointerOptions): void
  /** Takes a `KeyboardEvent.code`, such as `'KeyW'`. */
  keyDown(code: string): void
  keyUp(code: string): void
  /** Clicks, which locks the pointer if the live camera wants that. */
  click(options?: PointerOptions): void
  /** Moves a locked mouse. */
  moveMouse(dx: number, dy: number): void
  /** Holds a gamepad's sticks (rightwards and upwards) and buttons until the next call. */
  gamepad(state: {
    left?: readonly [number, number]
    right?: readonly [number, number]
    buttons?: readonly number[]
    index?: number
  }): void
}

const BUTTONS = { left: [0, 1], middle: [1, 4], right: [2, 2] }
const FINGER_REACH = 50
const PAD_BUTTONS = 17

/** Overrides a property, and adds the way back to `undo`. */
function stub(object: object, key: string, value: unknown, undo: (() => void)[]): void {
  const before = Object.getOwnPropertyDescriptor(object, key)
  Object.defineProperty(object, key, { value, configurable: true, writable: true })
  undo.push(() => (before ? Object.defineProperty(object, key, before) : Reflect.deleteProperty(object, key)))
}

/** Gives the canvas the pointer lock and gamepads that a simulated DOM lacks, until `undo` is run backwards. */
export function createInput(canvas: HTMLCanvasElement, undo: (() => void)[]): TestInput {
  const pads: (object | null)[] = [null, null, null, null]

  // Simulated DOMs drop some fields of an event's init, so each is set outright.
  function send(type: string, fields: object, target: EventTarget = canvas): void {
    const event = new Event(type, { bubbles: true, cancelable: true, composed: true })
    for (const [key, value] of Object.entries(fields))
      Object.defineProperty(event, key, { value, configurable: true })
    target.dispatchEvent(event)
  }
  function place({ at }: PointerOptions = {}, dx = 0, dy = 0): object {
    const { width, height } = canvas.getBoundingClientRect()
    const [x, y] = at ?? [width / 2, height / 2]
    return {
      clientX: x + dx,
      clientY: y + dy,
      offsetX: x + dx,
      offsetY: y + dy,
      pointerId: 1,
      pointerType: 'mouse',
      buttons: 0,
    }
  }
  function setLock(element: Element | null): void {
    stub(document, 'pointerLockElement', element, undo)
    send('pointerlockchange', {}, document)
  }
  stub(canvas, 'requestPointerLock', async () => setLock(canvas), undo)
  stub(document, 'exitPointerLock', () => setLock(null), undo)

  return {
    drag(dx, dy, options = {}) {
      const [button, buttons] = BUTTONS[options.button ?? 'left']
      const pointerType = options.touch ? 'touch' : 'mouse'
      send('pointerdown', { ...place(options), pointerType, button, buttons })
      send('pointermove', { ...place(options, dx, dy), pointerType, buttons })
      send('pointerup', { ...place(options, dx, dy), pointerType, button })
    },
    hover: (x, y) => send('pointermove', place({ at: [x, y] })),
    wheel: (notches, options) => send('wheel', { ...place(options), deltaY: 100 * notches, deltaMode: 0 }),
    pinch(scale, options) {
      for (const [type, reach] of [
        ['pointerdown', 1],
        ['pointermove', scale],
        ['pointerup', scale],
      ] as const) {
        for (const side of [-1, 1])
          send(type, {
            ...place(options, side * reach * FINGER_REACH),
            pointerType: 'touch',
            pointerId: 3 + side,
          })
      }
    },
    keyDown: (code) => send('keydown', { code }, document.body),
    keyUp: (code) => send('keyup', { code }, document.body),
    click(options) {
      for (const type of ['pointerdown', 'pointerup', 'click']) send(type, { ...place(options), button: 0 })
    },
    moveMouse: (movementX, movementY) => send('mousemove', { movementX, movementY }),
    gamepad({ left = [0, 0], right = [0, 0], buttons = [], index = 0 }) {
      if (!pads.some(Boolean)) stub(navigator, 'getGamepads', () => pads, undo)
      pads[index] = {
        index,
        axes: [left[0], -left[1], right[0], -right[1]],
        buttons: Array.from({ length: PAD_BUTTONS }, (_, button) => ({ pressed: buttons.includes(button) })),
      }
      send('gamepadconnected', {}, window)
    },
  }
}
