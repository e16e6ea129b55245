/**
 * A bounding volume hierarchy in one buffer, eight words a node: a box (min, then max), a link, and a tag.
 * An inner node's link is its second child, its first follows it, and its tag is the axis that parts them.
 * A leaf's link is its first item, and its tag is its number of items times `LEAF`.
 */
export interface BoxTree {
  readonly boxes: Float32Array
  readonly words: Uint32Array
}

export const NODE = 8
export const LINK = 6
export const TAG = 7
export const LEAF = 4

/** Work that pauses often enough to be spread over frames. */
export type Job<Result = void> = Generator<void, Result>

/** Items handled between two pauses. */
export const BATCH = 8192
const BINS = 12
/** Below this depth nodes are halved, so that a walk's stack has a bound. */
const DEEPEST_CHOICE = 60
export const DEEPEST = DEEPEST_CHOICE + 33

const treeOn = (buffer: ArrayBuffer): BoxTree => ({
  boxes: new Float32Array(buffer),
  words: new Uint32Array(buffer),
})

export const EMPTY_TREE = /* @__PURE__ */ treeOn(/* @__PURE__ */ new ArrayBuffer(0))

function emptyBox(boxes: Float32Array, at: number): void {
  boxes[at] = boxes[at + 1] = boxes[at + 2] = Infinity
  boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = -Infinity
}

function growBox(boxes: Float32Array, at: number, by: Float32Array, from: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (by[from + axis] < boxes[at + axis]) boxes[at + axis] = by[from + axis]
    if (by[from + axis + 3] > boxes[at + axis + 3]) boxes[at + axis + 3] = by[from + axis + 3]
  }
}

/** Chooses a node's split by the surface area heuristic, along the longest sides of its box. */
class Splitter {
  axis = 0
  /** Items whose centre, doubled, is below this go first. */
  border = 0
  readonly #items: Float32Array
  readonly #order: Uint32Array
  readonly #low = new Float64Array(3)
  readonly #scale = new Float64Array(3)
  readonly #counts = new Uint32Array(3 * BINS)
  readonly #bins = new Float32Array(3 * BINS * 6)
  readonly #costs = new Float64Array(BINS)
  readonly #sum = new Float32Array(6)

  constructor(items: Float32Array, order: Uint32Array) {
    this.#items = items
    this.#order = order
  }

  /** False if no plane parts the items. A sample of them is enough to choose by. */
  choose(start: number, end: number): boolean {
    const stride = Math.ceil((end - start) / 256)
    this.#measure(start, end, stride)
    this.#fillBins(start, end, stride)
    let best = Infinity
    for (let axis = 0; axis < 3; axis++) {
      this.#costs.fill(0)
      this.#addCosts(axis, 0, 1)
      this.#addCosts(axis, BINS - 1, -1)
      for (let border = 1; border < BINS; border++) {
        if (!(this.#costs[border] < best)) continue
        best = this.#costs[border]
        this.axis = axis
        this.border = this.#low[axis] + border / this.#scale[axis]
      }
    }
    return best < Infinity
  }

  /** Moves the items of one batch that go first up to `middle`, and returns where they now end. */
  partition(start: number, end: number, middle: number): number {
    const items = this.#items
    const order = this.#order
    const { axis, border } = this
    for (let i = start; i < end; i++) {
      const item = order[i]
      if (!(items[6 * item + axis] + items[6 * item + axis + 3] < border)) continue
      order[i] = order[middle]
      order[middle++] = item
    }
    return middle
  }

  #measure(start: number, end: number, stride: number): void {
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity
      let high = -Infinity
      for (let i = start; i < end; i += stride) {
        const at = 6 * this.#order[i] + axis
        const centre = this.#items[at] + this.#items[at + 3]
        if (centre < low) low = centre
        if (centre > high) high = centre
      }
      this.#low[axis] = low
      this.#scale[axis] = (0.9999 * BINS) / (high - low)
    }
  }

  #fillBins(start: number, end: number, stride: number): void {
    const items = this.#items
    this.#counts.fill(0)
    for (let i = start; i < end; i += stride) {
      const at = 6 * this.#order[i]
      for (let axis = 0; axis < 3; axis++) {
        const bin =
          axis * BINS +
          (((items[at + axis] + items[at + axis + 3] - this.#low[axis]) * this.#scale[axis]) | 0)
        if (this.#counts[bin]++ === 0) emptyBox(this.#bins, 6 * bin)
        growBox(this.#bins, 6 * bin, items, at)
      }
    }
  }

  /** Adds the cost of one side of every border, going through the bins from that side. */
  #addCosts(axis: number, first: number, step: number): void {
    const sum = this.#sum
    let count = 0
    let cost = Infinity
    emptyBox(sum, 0)
    for (let i = 0, bin = first; i < BINS - 1; i++, bin += step) {
      const at = axis * BINS + bin
      if (this.#counts[at] > 0) {
        count += this.#counts[at]
        growBox(sum, 0, this.#bins, 6 * at)
        const x = sum[3] - sum[0]
        const y = sum[4] - sum[1]
        const z = sum[5] - sum[2]
        // The girth counts too, because what is swept has a width.
        cost = count * (x * y + y * z + z * x + 0.05 * (x + y + z) ** 2)
      }
      this.#costs[step > 0 ? bin + 1 : bin] += cost
    }
  }
}

/** Builds a tree over `items`, six numbers a box. Its leaves count along `order`, which this fills. */
export function* buildTree(items: Float32Array, order: Uint32Array, leafSize: number): Job<BoxTree> {
  const { boxes, words } = treeOn(new ArrayBuffer(8 * NODE * Math.max(order.length, 1)))
  const splitter = new Splitter(items, order)
  for (let i = 0; i < order.length; i++) order[i] = i
  let size = 0
  let work = 0
  const waiting = order.length > 0 ? [0, order.length, 0, -1] : []
  while (waiting.length > 0) {
    const [start, end, depth, parent] = waiting.splice(-4)
    const node = size
    size += NODE
    if (parent >= 0) words[parent + LINK] = node
    if (end - start <= leafSize) {
      words[node + LINK] = start
      words[node + TAG] = (end - start) * LEAF
      continue
    }
    let middle = start
    if (depth < DEEPEST_CHOICE && splitter.choose(start, end)) {
      for (let from = start; from < end; from += BATCH) {
        const to = Math.min(from + BATCH, end)
        middle = splitter.partition(from, to, middle)
        work += to - from + 100
        if (work > BATCH) yield void (work = 0)
      }
    }
    if (middle === start || middle === end) middle = (start + end) >>> 1
    words[node + TAG] = splitter.axis
    waiting.push(middle, end, depth + 1, node, start, middle, depth + 1, -1)
  }

  for (let node = size - NODE; node >= 0; node -= NODE) {
    fitNode({ boxes, words }, node, items, order)
    if (node % BATCH === 0) yield
  }
  return treeOn(boxes.buffer.slice(0, 4 * size) as ArrayBuffer)
}

function fitNode({ boxes, words }: BoxTree, node: number, items: Float32Array, order: Uint32Array): void {
  const link = words[node + LINK]
  const count = Math.floor(words[node + TAG] / LEAF)
  emptyBox(boxes, node)
  for (let i = 0; i < count; i++) growBox(boxes, node, items, 6 * order[link + i])
  if (count > 0) return
  growBox(boxes, node, boxes, node + NODE)
  growBox(boxes, node, boxes, link)
}
