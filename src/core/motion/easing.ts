/** Maps progress from 0 to 1 onto weight from 0 to 1. */
export type Easing = (progress: number) => number

/** All but `linear` start and end at rest, which is what keeps a blend's velocity continuous. */
export const easings = {
  smooth: (t) => t * t * (3 - 2 * t),
  smoother: (t) => t * t * t * (t * (6 * t - 15) + 10),
  fastStart: (t) => 1 - (1 - t) ** 4 * (1 + 4 * t),
  slowStart: (t) => t ** 4 * (5 - 4 * t),
  linear: (t) => t,
} satisfies Record<string, Easing>

export type EasingName = keyof typeof easings
