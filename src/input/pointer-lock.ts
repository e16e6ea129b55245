import { CONTROLS, type DeviceHost, isFor } from './host.js'

const RADIANS_PER_PIXEL = 0.0025

/** Browsers now and then report the cursor's own jump as movement. A hand gains speed over several events. */
const SPIKE = { growth: 4, onwards: 400, fromRestOrBack: 150 }

const PICKING_EVENTS = [
  'click',
  'dblclick',
  'contextmenu',
  'wheel',
  'pointerdown',
  'pointerup',
  'pointermove',
] as const

/** Resolves to whether the browser took the request. It refuses for about a second after Esc. */
export async function requestLock(element: HTMLElement): Promise<boolean> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true })?.catch((error: Error) => {
      if (error.name !== 'NotSupportedError') throw error
      return element.requestPointerLock()
    })
    return true
  } catch {
    return false
  }
}

export function connectPointerLock(host: DeviceHost, view: Window): void {
  const { element, pending } = host
  let lastX = 0
  let lastY = 0
  let touching = false

  host.listen(element, 'pointerdown', (event) => (touching = event.pointerType === 'touch'))
  host.listen(element, 'click', (event) => {
    if (host.bindings?.pointerLock && !host.locked && !touching && !isFor(event, CONTROLS))
      void requestLock(element)
  })
  host.listen(view.document, 'pointerlockchange', () => (lastX = lastY = 0))

  host.listen(view, 'mousemove', ({ movementX: x, movementY: y }) => {
    if (!host.locked || !(x || y)) return
    const allowance = x * lastX + y * lastY > 0 ? SPIKE.onwards : SPIKE.fromRestOrBack
    const isSpike = Math.hypot(x, y) > SPIKE.growth * Math.hypot(lastX, lastY) + allowance
    lastX = x
    lastY = y
    const { bindings } = host
    if (isSpike || !(bindings?.pointerLock || bindings?.look.length)) return
    pending.look.x += x * RADIANS_PER_PIXEL
    pending.look.y -= y * RADIANS_PER_PIXEL
    host.wake()
  })

  // A locked cursor stays where it was clicked. Moving its events to the middle makes R3F pick under the crosshair.
  for (const type of PICKING_EVENTS) {
    host.listen(view, type, (event) => {
      if (!host.locked) return
      const { left, top, width, height } = element.getBoundingClientRect()
      const middle = {
        offsetX: width / 2,
        offsetY: height / 2,
        clientX: left + width / 2,
        clientY: top + height / 2,
      }
      for (const [key, value] of Object.entries(middle))
        Object.defineProperty(event, key, { value, configurable: true })
    })
  }
}
