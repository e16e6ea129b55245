import { use, useEffect, useState } from 'react'
import { PlayingContext } from './PlayingContext'

/** `KeyboardEvent.code`s for each action. */
export type Keys = Record<'forward' | 'back' | 'left' | 'right' | 'jump', readonly string[]>

export const WASD: Keys = {
  forward: ['KeyW'],
  back: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  jump: ['Space'],
}

export const ARROWS: Keys = {
  forward: ['ArrowUp'],
  back: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  jump: ['Enter'],
}

export interface Stick {
  x: number
  y: number
  jump: boolean
  /** Whether the visitor has pressed any of the keys yet. */
  touched: boolean
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest('input, textarea, select, [contenteditable]') !== null
}

/** The keyboard as a stick: one object, changed in place. With no keys it stays at rest. */
export function useStick(keys: Keys | null): Stick {
  const playing = use(PlayingContext)
  const [stick] = useState<Stick>({ x: 0, y: 0, jump: false, touched: false })

  useEffect(() => {
    if (!keys || !playing) return
    const bound = Object.values(keys).flat()
    const held = new Set<string>()
    const amount = (codes: readonly string[]) => Number(codes.some((code) => held.has(code)))

    function refresh(keys: Keys) {
      stick.x = amount(keys.right) - amount(keys.left)
      stick.y = amount(keys.forward) - amount(keys.back)
      stick.jump = amount(keys.jump) > 0
    }
    const press = (event: KeyboardEvent) => {
      if (!bound.includes(event.code) || event.ctrlKey || event.metaKey || isTyping(event)) return
      event.preventDefault()
      stick.touched = true
      held.add(event.code)
      refresh(keys)
    }
    const release = (event: KeyboardEvent) => {
      held.delete(event.code)
      refresh(keys)
    }
    const releaseAll = () => {
      held.clear()
      refresh(keys)
    }

    const listeners = new AbortController()
    window.addEventListener('keydown', press, { signal: listeners.signal })
    window.addEventListener('keyup', release, { signal: listeners.signal })
    window.addEventListener('blur', releaseAll, { signal: listeners.signal })
    return () => {
      listeners.abort()
      releaseAll()
    }
  }, [keys, playing, stick])

  return stick
}
