import { Vector2, Vector3 } from 'three'
import type { RigContext } from '../context.js'
import type { Director } from '../direction/director.js'
import type { Shot } from '../shot.js'
import { type Stage, STAGE_ORDER } from './stage.js'

export interface PixelArt {
  /** Makes each texel, at this many to the unit, a whole number of device pixels, and keeps the view on them. */
  pixelsPerUnit?: number
}

const pixels = /* @__PURE__ */ new Vector2()

/** The picture's size in device pixels. The result is reused. */
export function devicePixels({ width, height, pixelRatio }: RigContext['viewport']): Vector2 {
  pixels.x = Math.max(Math.floor(width * pixelRatio), 1)
  pixels.y = Math.max(Math.floor(height * pixelRatio), 1)
  return pixels
}

/** Rounds `lens.viewHeight` up, to the largest whole scale that shows at least that much. */
export function fitWholeScale({ lens }: Shot, { pixelsPerUnit }: PixelArt, { viewport }: RigContext): void {
  if (!pixelsPerUnit) return
  const { x: width, y: height } = devicePixels(viewport)
  const atOneToOne = height / pixelsPerUnit
  lens.aspect = width / height
  const scale = atOneToOne / lens.viewHeight + 1e-9
  lens.viewHeight = scale >= 1 ? atOneToOne / Math.floor(scale) : atOneToOne * Math.ceil(1 / scale)
}

/** One axis of the screen. Lengths are in device pixels. */
class Axis {
  /** Set these before `snap`: where the screen's edge and the followed sprite would be. */
  edge = 0.5
  sprite = 0.5
  snapped = 0.5
  #lastEdge = NaN
  #lastSprite = NaN
  #way = 0

  // Of the nearest pixels, it takes the one that holds the sprite or the world still, whichever is nearer to
  // being so, and it steps in the frames in which the sprite does. Plain rounding would make the sprite hop.
  snap(): void {
    const { edge, sprite } = this
    const moved = edge - this.#lastEdge
    const stride = Math.round(sprite) - Math.round(this.#lastSprite)
    const owed = Math.round(edge) - this.snapped
    if (Math.abs(sprite - this.#lastSprite - moved) < Math.abs(moved)) this.snapped += stride
    else this.snapped += Math.max(Math.min(stride, 0), Math.min(owed, Math.max(stride, 0)))
    if (!(Math.abs(this.snapped - edge) < 2) || Number.isNaN(moved)) this.snapped = Math.round(edge)
    // It may trail by one pixel more, to wait for the sprite's step. It never leads, which could show past the bounds.
    if (Math.abs(moved) > 1e-9) this.#way = Math.sign(moved)
    // A view that rests on a whole pixel may be filling a room exactly.
    else if (Math.abs(edge - Math.round(edge)) < 1e-4) this.#way = 0
    const lowest = Math.floor(edge + 1e-4) - Number(this.#way > 0)
    const highest = Math.ceil(edge - 1e-4) + Number(this.#way < 0)
    this.snapped = Math.max(lowest, Math.min(this.snapped, highest))
    this.#lastEdge = edge
    this.#lastSprite = sprite
  }
}

const along = /* @__PURE__ */ new Vector3()

/** Puts a pixel-art view on whole device pixels, after smoothing and shake. */
export class PixelSnap implements Stage {
  readonly order = STAGE_ORDER.pixels
  readonly #director: Director
  readonly #axes = [new Axis(), new Axis()]

  constructor(director: Director) {
    this.#director = director
  }

  apply({ position, quaternion, lens }: Shot, { viewport }: RigContext): void {
    const { live } = this.#director
    if (!(live?.options as PixelArt | undefined)?.pixelsPerUnit || !live || !lens.orthographic) return
    const { x: width, y: height } = devicePixels(viewport)
    const perUnit = height / lens.viewHeight
    const sprite = live.target.position
    lens.aspect = width / height
    for (let i = 0; i < 2; i++) {
      const axis = this.#axes[i]
      const { x, y, z } = along.set(1 - i, i, 0).applyQuaternion(quaternion)
      axis.edge = (position.x * x + position.y * y + position.z * z) * perUnit - (i ? height : width) / 2
      axis.sprite = (sprite.x * x + sprite.y * y + sprite.z * z) * perUnit
      axis.snap()
      const shift = (axis.snapped - axis.edge) / perUnit
      position.x += x * shift
      position.y += y * shift
      position.z += z * shift
    }
  }
}
