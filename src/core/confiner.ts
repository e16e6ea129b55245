import { type Box2, Vector2 } from 'three'
import type { Bounds } from './bounds.js'
import { Polygon } from './polygon.js'
import { fitInPolygon } from './polygon-fit.js'

const fitted = /* @__PURE__ */ new Vector2()

function fitInBox(centre: Vector2, half: Vector2, { min, max }: Box2): void {
  const reachX = Math.min(half.x, (max.x - min.x) / 2)
  const reachY = Math.min(half.y, (max.y - min.y) / 2)
  centre.x = Math.max(min.x + reachX, Math.min(centre.x, max.x - reachX))
  centre.y = Math.max(min.y + reachY, Math.min(centre.y, max.y - reachY))
}

/** Moves a view's centre so that the view is inside the bounds, or centred where it is too large to be. */
export function confine(centre: Vector2, half: Vector2, bounds: Bounds, subject: Vector2): void {
  if (bounds instanceof Polygon) fitInPolygon(centre, half, bounds, subject)
  else fitInBox(centre, half, bounds)
}

/** Keeps a moving view inside bounds. In a polygon it is let out where it has to be, to follow its subject through a door. */
export class Confiner {
  #inside: Polygon | null = null

  hold(centre: Vector2, half: Vector2, bounds: Bounds, subject: Vector2): void {
    if (!(bounds instanceof Polygon)) return fitInBox(centre, half, bounds)
    const fits = fitInPolygon(fitted.copy(centre), half, bounds, centre)
    const sees =
      Math.abs(subject.x - fitted.x) < half.x + 1e-4 && Math.abs(subject.y - fitted.y) < half.y + 1e-4
    const there = Math.abs(fitted.x - centre.x) + Math.abs(fitted.y - centre.y) < 1e-3
    this.#inside = fits && sees && (there || this.#inside === bounds) ? bounds : null
    if (this.#inside) centre.copy(fitted)
  }
}
