import { ZOOM_PER_NOTCH } from '../core/intent.js'
import { CONTROLS, type DeviceHost, isFor } from './host.js'

/** One notch in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1]
/** A trackpad pinch arrives as ctrl+wheel with deltas below this, each -100 times the log of the scale. */
const LARGEST_PINCH = 50

export function connectWheel(host: DeviceHost): void {
  host.listen(host.element, 'wheel', (event) => {
    const { deltaMode, deltaY, ctrlKey } = event
    if (!host.bindings?.zoom || !deltaY || isFor(event, CONTROLS)) return
    event.preventDefault()
    const pinching = ctrlKey && deltaMode === 0 && Math.abs(deltaY) < LARGEST_PINCH
    host.pending.zoom += deltaY / NOTCH[deltaMode] / (pinching ? Math.log(ZOOM_PER_NOTCH) : 1)
    host.pointAt(event.clientX, event.clientY)
    host.wake()
  })
}
