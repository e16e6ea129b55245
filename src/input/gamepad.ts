import type { Vector2 } from 'three'
import type { Stick } from '../core/bindings.js'

const DEAD_ZONE = 0.15

/** The connected pads. Some browsers have no Gamepad API, and a sandboxed frame throws. */
export function findPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads()
  } catch {
    return []
  }
}

/** Adds a stick to `out`, rightwards and upwards. The dead zone is round, and the rest is rescaled from its edge. */
export function addStick({ axes }: Gamepad, stick: Stick, out: Vector2): void {
  if (!stick) return
  const x = axes[stick === 'left' ? 0 : 2]
  const y = axes[stick === 'left' ? 1 : 3]
  const push = Math.sqrt(x * x + y * y)
  if (!(push > DEAD_ZONE)) return
  const scale = (Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push
  out.x += x * scale
  out.y -= y * scale
}

const buttonCodes: string[] = []

/** Whether one of `codes`, such as `'Pad12'`, names a button that is down. */
export function isPressed({ buttons }: Gamepad, codes: readonly string[]): boolean {
  for (let i = 0; i < buttons.length; i++) {
    if (buttons[i].pressed && codes.includes((buttonCodes[i] ??= `Pad${i}`))) return true
  }
  return false
}

export const isInUse = (pad: Gamepad | null): boolean =>
  Boolean(
    pad?.axes.some((axis) => Math.abs(axis) > DEAD_ZONE) || pad?.buttons.some((button) => button.pressed),
  )
