import type { Shot } from 'r3f-game-cameras/core'
import { Box3, type Object3D, Ray, Triangle, Vector3 } from 'three'
import { trianglesOf } from './triangles'

const ray = new Ray()
const hit = new Vector3()

function pierces(start: Vector3, end: Vector3, { a, b, c }: Triangle): boolean {
  ray.origin.copy(start)
  ray.lookAt(end)
  return ray.intersectTriangle(a, b, c, false, hit) !== null && hit.distanceTo(start) <= end.distanceTo(start)
}

const edgePierces = ({ a, b, c }: Triangle, other: Triangle): boolean =>
  pierces(a, b, other) || pierces(b, c, other) || pierces(c, a, other)

function nearCorners({ position, quaternion, lens }: Shot): Vector3[] {
  const y = lens.near * Math.tan((lens.fov * Math.PI) / 360)
  const x = y * lens.aspect
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ].map(([right, up]) => new Vector3(right, up, -lens.near).applyQuaternion(quaternion).add(position))
}

/** Judges perspective shots against a level as it stood when the judge was made. It shares no code with the library. */
export class Judge {
  readonly #faces: { triangle: Triangle; box: Box3 }[]

  constructor(level: Object3D) {
    this.#faces = trianglesOf(level).map((triangle) => ({
      triangle,
      box: new Box3().setFromPoints([triangle.a, triangle.b, triangle.c]),
    }))
  }

  /** Whether the near plane cuts a triangle. */
  clips(shot: Shot): boolean {
    const [a, b, c, d] = nearCorners(shot)
    const halves = [new Triangle(a, b, c), new Triangle(a, c, d)]
    return this.#round([a, b, c, d]).some((triangle) =>
      halves.some((half) => edgePierces(half, triangle) || edgePierces(triangle, half)),
    )
  }

  /** Whether a triangle lies between the two points. */
  hides(eye: Vector3, head: Vector3): boolean {
    return !eye.equals(head) && this.#round([eye, head]).some((triangle) => pierces(eye, head, triangle))
  }

  /** What is wrong with a shot of `head`, if anything. */
  faults(shot: Shot, head = shot.subject): string[] {
    const faults = [this.clips(shot) && 'clipped', this.hides(shot.position, head) && 'hidden']
    return faults.filter((fault) => fault !== false)
  }

  #round(points: Vector3[]): Triangle[] {
    const bounds = new Box3().setFromPoints(points)
    return this.#faces.filter(({ box }) => box.intersectsBox(bounds)).map(({ triangle }) => triangle)
  }
}
