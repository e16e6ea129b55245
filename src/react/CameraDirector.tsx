import { type ReactNode, useLayoutEffect } from 'react'
import type { Switch } from '../core/direction/director.js'
import { type BlendProp, blendProp, type BlendRule } from '../core/motion/transition.js'
import { boolean, callback, list, nonNegative, optional, readProps, shape, text } from '../core/props.js'
import { askOfDirector } from './director-settings.js'
import { useViewport } from './viewport.js'

type SwitchListener = (event: Switch) => void

export interface CameraDirectorProps {
  /** Freezes the cameras, drops input and releases pointer lock. @default false */
  paused?: boolean
  /** Scales camera time. Look input ignores it. @default 1 */
  timeScale?: number
  /** The blend for cameras that name none. A `FixedShotCamera` that names none cuts. @default 0.7 */
  blend?: BlendProp
  /** Blends for pairs of cameras, by `name`. They overrule a camera's own, and the first that matches wins. */
  blends?: readonly BlendRule[]
  onCut?: SwitchListener
  onBlendStart?: SwitchListener
  /** The blend arrived. One that is interrupted gives way to the next start or cut instead. */
  onBlendEnd?: SwitchListener
  children?: ReactNode
}

const listener = optional(callback<SwitchListener>())

const directorProps = {
  paused: boolean(false),
  timeScale: optional(nonNegative()),
  blend: blendProp,
  blends: list(shape({ from: optional(text()), to: optional(text()), blend: blendProp })),
  onCut: listener,
  onBlendStart: listener,
  onBlendEnd: listener,
}

/** Changes the settings of this viewport's director. Cameras work without it, and need not be inside it. */
export function CameraDirector({ children, ...props }: CameraDirectorProps): ReactNode {
  const viewport = useViewport()
  const { onCut, onBlendStart, onBlendEnd, ...settings } = readProps(directorProps, props, 'CameraDirector: ')

  useLayoutEffect(() => {
    const { director } = viewport
    const listeners = [
      ['cut', onCut],
      ['blendstart', onBlendStart],
      ['blendend', onBlendEnd],
    ] as const
    const withdraw = askOfDirector(viewport, settings)
    for (const [type, listen] of listeners) if (listen) director.addEventListener(type, listen)
    return () => {
      withdraw()
      for (const [type, listen] of listeners) if (listen) director.removeEventListener(type, listen)
    }
  })
  return children
}
