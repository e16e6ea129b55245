/**
 * A bounding volume hierarchy in one buffer, in the order of a walk, which therefore needs no stack. A node is eight
 * words: a box (min, then max), the node to skip to if the box is missed, and its items. Those are 0 for an inner
 * node, and for a leaf the first item times 8 plus their number.
 */
export interface BoxTree {
  readonly boxes: Float32Array
  readonly words: Int32Array
}

export const NODE = 8
export const SKIP = 6
export const ITEMS = 7

/** Work that pauses often enough to be spread over frames. */
export type Job<Result = void> = Generator<void, Result>

/** Items handled between two pauses. */
export const BATCH = 8192
const BINS = 12
/** Below this depth nodes are halved, so that the depth has a bound. */
const DEEPEST_CHOICE = 60

const treeOn = (buffer: ArrayBuffer): BoxTree => ({
  boxes: new Float32Array(buffer),
  words: new Int32Array(buffer),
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

/** Chooses a node's split by the surface area heuristic. */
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

/** Builds a tree over `items`, six numbers a box. Its leaves, of 7 items at most, count along `order`, which this fills. */
export function* buildTree(items: Float32Array, order: Uint32Array, leafSize: number): Job<BoxTree> {
  const { boxes, words } = treeOn(new ArrayBuffer(8 * NODE * order.length))
  const splitter = new Splitter(items, order)
  let size = 0
  let work = 0

  function* grow(start: number, end: number, depth: number): Job {
    const node = size
    const isLeaf = end - start <= leafSize
    // Every other split gets no node. Four children to a node are quicker to walk than two.
    const isNode = isLeaf || depth % 2 === 0
    if (isNode) {
      emptyBox(boxes, node)
      size += NODE
    }
    if (isLeaf) {
      words[node + ITEMS] = 8 * start + end - start
      for (let i = start; i < end; i++) growBox(boxes, node, items, 6 * order[i])
    } else {
      let middle = start
      const parts = depth < DEEPEST_CHOICE && splitter.choose(start, end)
      for (let from = start; from < end; from += BATCH) {
        const to = Math.min(from + BATCH, end)
        if (parts) middle = splitter.partition(from, to, middle)
        work += to - from + 100
        if (work > BATCH) yield void (work = 0)
      }
      if (middle === start || middle === end) middle = (start + end) >>> 1
      yield* grow(start, middle, depth + 1)
      yield* grow(middle, end, depth + 1)
    }
    if (!isNode) return
    words[node + SKIP] = size
    for (let child = node + NODE; child < size; child = words[child + SKIP])
      growBox(boxes, node, boxes, child)
  }

  for (let i = 0; i < order.length; i++) order[i] = i
  if (order.length > 0) yield* grow(0, order.length, 0)
  return treeOn(boxes.buffer.slice(0, 4 * size) as ArrayBuffer)
}
