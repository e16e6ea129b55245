import { Vector2 } from 'three'
import type { Area } from '../core/area.js'
import type { Bindings } from '../core/bindings.js'
import { type Director, LONGEST_FRAME } from '../core/direction/director.js'
import { connectDrag } from './drag.js'
import type { HeldInput } from './feed.js'
import { findPads, isInUse } from './gamepad.js'
import { CONTROLS, type DeviceHost, type Events, isFor } from './host.js'
import { connectKeyboard } from './keyboard.js'
import { KeysAndPads } from './keys-and-pads.js'
import { connectPointerLock, requestLock } from './pointer-lock.js'
import { connectWheel } from './wheel.js'

/** Radians a second at full stick. */
const LOOK_SPEED = 3
/** Pads send no events, so this is how soon one is noticed, and how soon it wakes an on-demand canvas. */
const PAD_CHECK_MS = 100

/** With several viewports on a page, keys and pads go to the one that the pointer was last in. */
let focused: HTMLElement | null = null

const lookStick = /* @__PURE__ */ new Vector2()

/** Turns the mouse, touch, keys and gamepads over one element into a director's intent. */
export class Devices implements DeviceHost {
  readonly element: HTMLElement
  readonly pending = { look: new Vector2(), pan: new Vector2(), zoom: 0 }
  readonly #director: Director
  readonly #undo: (() => void)[] = []
  readonly #held = new KeysAndPads()
  /** Whether an event has come since the last frame. */
  #stirred = false
  /** Whether a free mouse, with no button down, is over the picture. */
  #hovering = false
  #bound: Bindings | null = null
  #touchAction: string | undefined

  constructor(director: Director, element: HTMLElement) {
    this.#director = director
    this.element = element
    const view = element.ownerDocument.defaultView ?? window
    connectDrag(this, view)
    connectWheel(this)
    connectPointerLock(this, view)
    connectKeyboard(this, view, this.#held.keys, () => this.#hasFocus)
    this.listen(view.document, 'pointerlockchange', () => director.dispatchEvent({ type: 'change' }))
    this.listen(element, 'pointerdown', () => (focused = element))
    this.listen(element, 'pointermove', (event) => {
      focused = element
      const free = event.pointerType !== 'touch' && !this.locked
      // In a split screen the element is larger than the picture.
      this.#hovering =
        free && this.pointAt(event.clientX, event.clientY) && !event.buttons && !isFor(event, CONTROLS)
      if (this.#hovering && this.bindings?.edgeScroll) this.wake()
    })
    const leave = (): unknown => (this.#hovering = false)
    this.listen(element, 'pointerleave', leave, false)
    this.listen(view, 'blur', leave, false)

    const checkPads = (): void => {
      const pads = findPads()
      this.#held.hasPad = pads.some(Boolean)
      if (pads.some(isInUse)) this.wake()
    }
    const timer = setInterval(checkPads, PAD_CHECK_MS)
    this.#undo.push(() => clearInterval(timer))
    this.listen(view, 'gamepadconnected', checkPads)
    checkPads()
  }

  get bindings(): Bindings | null {
    const { paused, live, roster } = this.#director
    return paused ? null : ((live && !roster.stale ? live : roster.choose(live))?.bindings ?? null)
  }

  get locked(): boolean {
    return (this.element.getRootNode() as Document).pointerLockElement === this.element
  }

  get #hasFocus(): boolean {
    return !focused || focused === this.element
  }

  lock(): Promise<boolean> {
    return requestLock(this.element)
  }

  unlock(): void {
    if (this.locked) this.element.ownerDocument.exitPointerLock()
  }

  listen<Type extends keyof Events>(
    target: EventTarget,
    type: Type,
    listener: (event: Events[Type]) => void,
    capture = true,
  ): void {
    target.addEventListener(type, listener as EventListener, { capture, passive: false })
    this.#undo.push(() => target.removeEventListener(type, listener as EventListener, { capture }))
  }

  /** Returns whether that is over the picture. */
  pointAt(x: number, y: number): boolean {
    const { left, top, width, height } = this.bounds()
    const { pointer } = this.#director.context
    pointer.set((2 * (x - left)) / width - 1 || 0, 1 - (2 * (y - top)) / height || 0)
    const over = Math.max(Math.abs(pointer.x), Math.abs(pointer.y)) <= 1
    pointer.clampScalar(-1, 1)
    return over
  }

  /** Where the picture is, in client pixels. */
  protected bounds(): Area {
    return this.element.getBoundingClientRect()
  }

  wake(): void {
    this.#stirred = true
    this.#director.wake()
  }

  disconnect(): void {
    this.unlock()
    this.#bind(null)
    for (const undo of this.#undo.splice(0)) undo()
    if (focused === this.element) focused = null
  }

  /** Adds this frame's input, and what a game holds down itself, to the director's intent. */
  collect(seconds: number, held?: HeldInput): void {
    const { bindings } = this
    if (bindings !== this.#bound) this.#bind(bindings)
    if (this.#stirred || this.#held.any || held || bindings?.edgeScroll) this.#addIntent(seconds, held)
  }

  #addIntent(seconds: number, held?: HeldInput): void {
    const { pending } = this
    const bindings = this.#bound
    const { intent, context } = this.#director
    const { sensitivity, invertX, invertY } = context.settings
    this.#stirred = false
    lookStick.set(0, 0)
    if (bindings && this.#held.any) this.#held.read(bindings, intent, lookStick, this.#hasFocus)
    if (this.#hovering && bindings?.edgeScroll && !this.locked) {
      const { pointer, viewport } = context
      const margin = 2 * bindings.edgeScroll
      if ((1 - Math.abs(pointer.x)) * viewport.width < margin) intent.move.x += Math.sign(pointer.x)
      if ((1 - Math.abs(pointer.y)) * viewport.height < margin) intent.move.z += Math.sign(pointer.y)
    }
    held?.addTo(intent, lookStick)
    const looks = lookStick.x || lookStick.y
    if (looks)
      pending.look.addScaledVector(lookStick.clampLength(0, 1), LOOK_SPEED * Math.min(seconds, LONGEST_FRAME))
    if (looks || intent.dolly || intent.rotate || intent.move.x || intent.move.y || intent.move.z) this.wake()

    intent.look.x += pending.look.x * (invertX ? -sensitivity : sensitivity) || 0
    intent.look.y += pending.look.y * (invertY ? -sensitivity : sensitivity) || 0
    intent.pan.add(pending.pan)
    intent.zoom += pending.zoom
    pending.look.set(0, 0)
    pending.pan.set(0, 0)
    pending.zoom = 0
  }

  #bind(bindings: Bindings | null): void {
    const { style } = this.element
    this.#bound = bindings
    if (this.#director.paused) this.unlock()
    if (bindings && (bindings.zoom || [...bindings.look, ...bindings.pan].includes('left'))) {
      this.#touchAction ??= style.touchAction ?? ''
      style.touchAction = 'none'
    } else if (this.#touchAction !== undefined) {
      style.touchAction = this.#touchAction
      this.#touchAction = undefined
    }
  }
}
