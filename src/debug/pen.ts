import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  LineBasicMaterial,
  LineSegments,
  type Matrix4,
  Vector3,
  type Vector3Like,
} from 'three'

const CIRCLE_STEPS = 24
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]

/** Draws lines over a picture. They last until the next `clear`. */
export class Pen {
  readonly lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, toneMapped: false }),
  )
  readonly #color = new Color()
  readonly #positions: number[] = []
  readonly #colors: number[] = []

  clear(): void {
    this.#positions.length = this.#colors.length = 0
  }

  ink(color: ColorRepresentation): this {
    this.#color.set(color)
    return this
  }

  path(points: readonly Vector3Like[], closed = false): void {
    for (let i = closed ? 0 : 1; i < points.length; i++) {
      for (const { x, y, z } of [points[(i || points.length) - 1], points[i]]) {
        this.#positions.push(x, y, z)
        this.#colors.push(...this.#color)
      }
    }
  }

  /** Two quadrilaterals, joined corner to corner. `corner` takes -1 or 1 on each axis. */
  box(corner: (x: number, y: number, z: number) => Vector3): void {
    const [front, back] = [-1, 1].map((z) => SQUARE.map(([x, y]) => corner(x, y, z)))
    this.path(front, true)
    this.path(back, true)
    front.forEach((point, i) => this.path([point, back[i]]))
  }

  sphere(radius: number, matrix: Matrix4): void {
    for (let axis = 0; axis < 3; axis++) {
      const circle = Array.from({ length: CIRCLE_STEPS }, (_, i) => {
        const angle = (2 * Math.PI * i) / CIRCLE_STEPS
        return new Vector3()
          .setComponent(axis, radius * Math.cos(angle))
          .setComponent((axis + 1) % 3, radius * Math.sin(angle))
          .applyMatrix4(matrix)
      })
      this.path(circle, true)
    }
  }

  /** Returns what to render. */
  finish(): LineSegments {
    const { geometry } = this.lines
    geometry.dispose()
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
    geometry.setAttribute('color', new BufferAttribute(new Float32Array(this.#colors), 3))
    this.lines.frustumCulled = false
    return this.lines
  }

  dispose(): void {
    this.lines.geometry.dispose()
    this.lines.material.dispose()
  }
}
