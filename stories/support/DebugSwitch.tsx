import { CameraDebug } from 'r3f-game-cameras/debug'
import { createContext, use } from 'react'

export const DebugContext = createContext(false)

/** The debug view, while Storybook's toolbar asks for it. */
export function DebugSwitch() {
  return use(DebugContext) && <CameraDebug />
}
