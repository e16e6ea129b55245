import { use, useEffect, useState } from 'react'
import { PlayingContext } from './PlayingContext'

/** True until the visitor presses a key or a button, or turns the wheel. */
export function useUnattended(): boolean {
  const playing = use(PlayingContext)
  const [unattended, setUnattended] = useState(true)
  useEffect(() => {
    if (!playing) return
    const listeners = new AbortController()
    for (const type of ['keydown', 'pointerdown', 'wheel']) {
      window.addEventListener(type, () => setUnattended(false), { signal: listeners.signal, capture: true })
    }
    return () => listeners.abort()
  }, [playing])
  return unattended
}
