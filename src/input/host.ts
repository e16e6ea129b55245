import type { Vector2 } from 'three'
import type { Bindings } from '../core/bindings.js'

/** What a device needs from the `Devices` that owns it. */
export interface DeviceHost {
  readonly element: HTMLElement
  /** The live camera's. Null while paused, and for a camera that ignores devices. */
  readonly bindings: Bindings | null
  readonly locked: boolean
  /** What has come in since the last frame, before the player's settings. */
  readonly pending: { look: Vector2; pan: Vector2; zoom: number }
  /** Listens, by default in the capture phase, where a game's `stopPropagation` cannot hide a release, until `disconnect`. */
  listen<Type extends keyof Events>(
    target: EventTarget,
    type: Type,
    listener: (event: Events[Type]) => void,
    capture?: boolean,
  ): void
  /** Notes where the cursor is, in client pixels. */
  pointAt(x: number, y: number): void
  wake(): void
}

export type Events = WindowEventMap & DocumentEventMap

export const TEXT_FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])'
export const CONTROLS = `${TEXT_FIELDS},button,a[href],label,summary,[role=button],[role=slider],[data-camera-ignore]`

/** Whether an event is meant for something that matches `selector`, even inside a shadow root. */
export const isFor = (event: Event, selector: string): boolean =>
  Boolean((event.composedPath()[0] as Partial<Element>)?.closest?.(selector))
