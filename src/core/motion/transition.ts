import { nonNegative, oneOf, optional, type Prop, shape } from '../props.js'
import { type Easing, type EasingName, easings } from './easing.js'

export interface BlendOptions {
  /** Seconds. 0 cuts. */
  duration?: number
  easing?: EasingName | Easing
}

/** Seconds, or options. 0 cuts. */
export type BlendProp = number | BlendOptions

/** How to go between two named cameras. A side that is left out matches any camera. */
export interface BlendRule {
  from?: string
  to?: string
  blend: BlendProp
}

export interface Transition {
  duration: number
  easing: Easing
}

export const CUT: Transition = { duration: 0, easing: easings.smooth }
export const DEFAULT_BLEND: Transition = { duration: 0.7, easing: easings.smooth }

const easingName = oneOf(...(Object.keys(easings) as EasingName[]))

const blendOptions = shape<Transition>({
  duration: nonNegative(DEFAULT_BLEND.duration),
  easing: (value, label) =>
    typeof value === 'function' ? (value as Easing) : easings[easingName(value, label)],
})

export const blendProp: Prop<Transition | undefined> = optional((value, label) =>
  typeof value === 'object'
    ? blendOptions(value, label)
    : { ...DEFAULT_BLEND, duration: nonNegative()(value, label) },
)
