import type { ReactNode } from 'react'
import './direction.css'

/** A line of status for a `Stage`'s overlay. It goes after the `Toolbar`, if there is one. */
export function Caption({ children }: { children: ReactNode }) {
  return <div className="stage-caption">{children}</div>
}
