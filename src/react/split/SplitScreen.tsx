import { useFrame } from '@react-three/fiber'
import { Children, createContext, type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react'
import { Color } from 'three'
import type { SplitLayout } from '../../core/direction/split-layout.js'
import { boolean, feature, nonNegative, oneOf, readProps, reject, text } from '../../core/props.js'
import { SLOT, useFrameSlot } from '../frame-slots.js'
import { useViewport } from '../viewport.js'
import { pickThroughPanes } from './picking.js'
import { Screen } from './screen.js'

export interface SplitScreenProps {
  /** For two panes: one view while the players are close, and a split at the angle between them as they part. @default false */
  dynamic?: boolean
  /** How two or three panes share the canvas. `"auto"` cuts across its longer side. @default "auto" */
  layout?: SplitLayout
  /** The line between panes: its width in CSS pixels, and a CSS colour. @default true */
  divider?: boolean | { width?: number; color?: string }
  /** Up to four `SplitPane`s, in order. */
  children?: ReactNode
}

const screenProps = {
  dynamic: boolean(false),
  layout: oneOf<SplitLayout>('auto', 'columns', 'rows'),
  divider: feature(true, { width: nonNegative(4), color: text('black') }),
}

export const PlaceContext = /* @__PURE__ */ createContext<{ screen: Screen; order: number } | null>(null)

/** Draws the one scene once for each `SplitPane` inside it. It takes over R3F's render. */
export function SplitScreen({ children, ...props }: SplitScreenProps): ReactNode {
  const host = useViewport()
  const { divider, ...read } = readProps(screenProps, props, 'SplitScreen: ')
  const { width = 0, color } = divider || {}
  const options = { ...read, divider: { width, color: new Color(color) } }
  const [screen] = useState(() => new Screen(host, options))
  if (read.dynamic && 'isWebGPURenderer' in host.store.getState().gl)
    reject('SplitScreen: dynamic', true, 'false with a WebGPURenderer')

  useLayoutEffect(() => {
    screen.options = options
    host.director.wake()
  })
  useLayoutEffect(() => pickThroughPanes(screen), [screen])
  useLayoutEffect(() => () => screen.dispose(), [screen])
  useFrameSlot(SLOT.camera, screen.layOut)
  useFrameSlot(SLOT.split, screen.join)
  useFrame(screen.draw, 1)

  return (Children.toArray(children) as ReactElement[]).map((child, order) => (
    <PlaceContext key={child.key} value={{ screen, order }}>
      {child}
    </PlaceContext>
  ))
}
