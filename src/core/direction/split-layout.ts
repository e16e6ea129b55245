import type { Area } from '../area.js'

/** `"auto"` cuts across the longer side of the canvas. */
export type SplitLayout = 'auto' | 'columns' | 'rows'

export const MOST_PANES = 4

/** Left, top, right and bottom of each pane, in halves of the canvas, for each number of panes in columns. */
const HALVES = [
  [[0, 0, 2, 2]],
  [
    [0, 0, 1, 2],
    [1, 0, 2, 2],
  ],
  [
    [0, 0, 1, 2],
    [1, 0, 2, 1],
    [1, 1, 2, 2],
  ],
  [
    [0, 0, 1, 1],
    [1, 0, 2, 1],
    [0, 1, 1, 2],
    [1, 1, 2, 2],
  ],
]

/** Shares a canvas among panes. */
export class Tiling {
  count = 1
  layout: SplitLayout = 'auto'
  /** CSS pixels between panes. */
  gap = 0

  place(index: number, { width, height }: { width: number; height: number }, out: Area): void {
    const edges = HALVES[this.count - 1][index]
    const rows = this.count < MOST_PANES && (this.layout === 'auto' ? height > width : this.layout === 'rows')
    const x = Number(rows)
    const y = 1 - x
    out.left = this.#start(edges[x], width)
    out.top = this.#start(edges[y], height)
    out.width = this.#end(edges[x + 2], width) - out.left
    out.height = this.#end(edges[y + 2], height) - out.top
  }

  #start(half: number, size: number): number {
    return half && Math.round((size + this.gap) / 2)
  }

  #end(half: number, size: number): number {
    return half === 2 ? size : Math.round((size - this.gap) / 2)
  }
}
