import {
  Children,
  type ReactElement,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
} from 'react'
import { Sequence, type SequenceEnd, type SequenceHandle } from '../core/direction/sequence.js'
import { type BlendProp, blendProp } from '../core/motion/transition.js'
import { boolean, callback, list, nonNegative, optional, readProps } from '../core/props.js'
import { GateProvider } from './GateProvider.js'
import { useViewport } from './viewport.js'

export interface CameraSequenceProps {
  /** It plays when this becomes true, and stops when it becomes false. `ref.play()` works either way. @default true */
  active?: boolean
  /** Seconds on each child once its blend is over: one for all, or one each. By default 2, or a rail's whole ride. */
  hold?: number | readonly (number | undefined)[]
  /** The blend into children that name none, and back to the game. */
  blend?: BlendProp
  /** Starts again after the last child, until it is skipped. @default false */
  loop?: boolean
  onStep?: (index: number) => void
  /** It finished or was skipped. */
  onEnd?: (end: SequenceEnd) => void
  ref?: Ref<SequenceHandle>
  /** One step each: a camera, or a component that holds cameras. */
  children?: ReactNode
}

const sequenceProps = {
  active: boolean(true),
  blend: blendProp,
  loop: boolean(false),
  onStep: optional(callback<(index: number) => void>()),
  onEnd: optional(callback<(end: SequenceEnd) => void>()),
}

/** A cutscene. Plays its child cameras in order, over any other camera, and then hands control back. */
export function CameraSequence({ children, ref, hold, ...props }: CameraSequenceProps): ReactNode {
  const { director } = useViewport()
  const steps = Children.toArray(children) as ReactElement[]
  const { active, ...options } = readProps(sequenceProps, props, 'CameraSequence: ')
  const seconds = optional(nonNegative())
  const label = 'CameraSequence: hold'
  const holds = Array.isArray(hold) ? list(seconds)(hold, label) : steps.map(() => seconds(hold, label))
  const sequence = useMemo(() => new Sequence(director), [director])

  useLayoutEffect(() => void (sequence.options = { ...options, holds, length: steps.length }))
  useLayoutEffect(() => {
    if (active) void sequence.play()
    return () => sequence.stop()
  }, [sequence, active])
  useImperativeHandle(ref, () => sequence, [sequence])

  return steps.map((step, index) => (
    <GateProvider key={step.key} gate={sequence.gate(index)}>
      {step}
    </GateProvider>
  ))
}
