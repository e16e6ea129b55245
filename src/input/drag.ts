import type { MouseButton } from '../core/bindings.js'
import { ZOOM_PER_NOTCH } from '../core/intent.js'
import { CONTROLS, type DeviceHost, isFor } from './host.js'

const RADIANS_PER_PIXEL = 0.005
const BUTTON_BITS = { left: 1, right: 2, middle: 4 }

const holds = (buttons: number, bound: readonly MouseButton[]): boolean =>
  bound.some((name) => buttons & BUTTON_BITS[name])

/** Mouse drags, one-finger drags and pinches. It follows them on the window, so it needs no pointer capture. */
export function connectDrag(host: DeviceHost, view: Window): void {
  const { element, pending } = host
  const pointers = new Map<number, { x: number; y: number }>()

  function drag(dx: number, dy: number, buttons: number): void {
    const { bindings } = host
    if (!bindings) return
    if (holds(buttons, bindings.pan)) {
      pending.pan.x += dx
      pending.pan.y -= dy
    } else if (holds(buttons, bindings.look)) {
      pending.look.x += dx * RADIANS_PER_PIXEL
      pending.look.y -= dy * RADIANS_PER_PIXEL
    }
  }

  function pinch(from: { x: number; y: number }, x: number, y: number): void {
    const other = [...pointers.values()].find((pointer) => pointer !== from) ?? from
    const ratio = Math.hypot(from.x - other.x, from.y - other.y) / Math.hypot(x - other.x, y - other.y)
    if (host.bindings?.zoom && ratio > 0 && ratio < Infinity)
      pending.zoom += Math.log(ratio) / Math.log(ZOOM_PER_NOTCH)
    host.pointAt((x + other.x) / 2, (y + other.y) / 2)
    if (host.bindings?.pan.includes('left')) drag((x - from.x) / 2, (y - from.y) / 2, BUTTON_BITS.left)
  }

  host.listen(element, 'pointerdown', (event) => {
    // A finger on anything but the picture belongs to the game: its own stick, say.
    const onOverlay = event.pointerType === 'touch' && event.target !== element && !isFor(event, 'canvas')
    if (host.locked || onOverlay || isFor(event, CONTROLS)) return
    if (event.pointerType !== 'touch') pointers.clear()
    if (pointers.size < 2) pointers.set(event.pointerId, { x: event.clientX, y: event.clientY })
    host.pointAt(event.clientX, event.clientY)
  })

  host.listen(view, 'pointermove', ({ pointerId, pointerType, clientX, clientY, buttons }) => {
    const from = pointers.get(pointerId)
    if (!from) return
    if (pointerType === 'touch') buttons = BUTTON_BITS.left
    if (buttons === 0 || host.locked) return void pointers.delete(pointerId)
    if (pointers.size === 2) pinch(from, clientX, clientY)
    else {
      drag(clientX - from.x, clientY - from.y, buttons)
      host.pointAt(clientX, clientY)
    }
    from.x = clientX
    from.y = clientY
    host.wake()
  })

  for (const type of ['pointerup', 'pointercancel'] as const)
    host.listen(view, type, (event) => pointers.delete(event.pointerId))

  host.listen(element, 'contextmenu', (event) => {
    const { bindings } = host
    if (bindings && [...bindings.look, ...bindings.pan].includes('right') && !isFor(event, CONTROLS))
      event.preventDefault()
  })
}
