import { type ReactNode, useLayoutEffect, useMemo } from 'react'
import { ShotChooser } from '../core/direction/shot-chooser.js'
import { Watchers } from '../core/direction/watchers.js'
import { nonNegative } from '../core/props.js'
import { GateProvider } from './GateProvider.js'
import { useViewport } from './viewport.js'

export interface BestShotProps {
  /** Seconds that each shot stays on, at least. @default 2 */
  minTime?: number
  /** The cameras to choose among. */
  children?: ReactNode
}

/** Of the cameras inside it, makes active the one that sees the player best: unhidden, in frame and at a good size. */
export function BestShot({ children, ...props }: BestShotProps): ReactNode {
  const { director } = useViewport()
  const minTime = nonNegative(2)(props.minTime, 'BestShot: minTime')
  const chooser = useMemo(() => new ShotChooser(director), [director])
  useLayoutEffect(() => void (chooser.minTime = minTime))
  useLayoutEffect(() => director.stage(Watchers).add(chooser), [director, chooser])
  return <GateProvider gate={chooser}>{children}</GateProvider>
}
