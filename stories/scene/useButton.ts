import { use, useEffect, useEffectEvent, useState } from 'react'
import { PlayingContext } from './PlayingContext'
import { isTyping } from './useStick'

const codeOf = (event: KeyboardEvent | MouseEvent) => ('code' in event ? event.code : `Mouse${event.button}`)

/** Calls back when any of `codes` goes down or up. They are `KeyboardEvent.code`s, or `Mouse0` to `Mouse2`. */
export function useButton(codes: readonly string[], onPress: () => void, onRelease?: () => void): void {
  const playing = use(PlayingContext)
  const press = useEffectEvent((event: KeyboardEvent | MouseEvent) => {
    if ('code' in event && (event.repeat || event.ctrlKey || event.metaKey || isTyping(event))) return
    if (!codes.includes(codeOf(event))) return
    if ('code' in event) event.preventDefault()
    onPress()
  })
  const release = useEffectEvent((event?: KeyboardEvent | MouseEvent) => {
    if (!event || codes.includes(codeOf(event))) onRelease?.()
  })

  useEffect(() => {
    if (!playing) return
    const listeners = new AbortController()
    const options = { signal: listeners.signal }
    for (const type of ['keydown', 'mousedown'] as const) window.addEventListener(type, press, options)
    for (const type of ['keyup', 'mouseup'] as const) window.addEventListener(type, release, options)
    window.addEventListener('blur', () => release(), options)
    return () => {
      listeners.abort()
      release()
    }
  }, [playing])
}

/** Whether one of `codes` is down. */
export function useHeld(codes: readonly string[]): boolean {
  const [held, setHeld] = useState(false)
  useButton(
    codes,
    () => setHeld(true),
    () => setHeld(false),
  )
  return held
}
