import type { BlendOptions, EasingName } from 'r3f-game-cameras/core'
import { type Controls, range } from '../../support/controls'

export type BlendArgs = Required<BlendOptions>

const easings: EasingName[] = ['smooth', 'smoother', 'fastStart', 'slowStart', 'linear']

/** The two halves of a `blend` prop. */
export const blendControls: Controls<BlendArgs> = {
  duration: { ...range(0, 5, 0.05), description: 'Seconds that a switch takes. 0 cuts.' },
  easing: {
    control: 'select',
    options: easings,
    description: 'All but `linear` start and end at rest. A function of your own works too.',
  },
}

export const blendOf = ({ duration, easing }: BlendArgs): BlendArgs => ({ duration, easing })
