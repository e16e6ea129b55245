import { Line3, type Mesh, type Object3D, Triangle, Vector3 } from 'three'

/** The world-space triangles of the plain meshes under `root`, read through three and not through the library. */
export function trianglesOf(root: Object3D): Triangle[] {
  const triangles: Triangle[] = []
  root.updateWorldMatrix(true, true)
  root.traverse((object) => {
    const mesh = object as Mesh
    if (!mesh.isMesh) return
    const { index, attributes } = mesh.geometry
    const corner = (i: number): Vector3 =>
      mesh.getVertexPosition(index ? index.getX(i) : i, new Vector3()).applyMatrix4(mesh.matrixWorld)
    for (let i = 0; i < (index ?? attributes.position).count; i += 3)
      triangles.push(new Triangle(corner(i), corner(i + 1), corner(i + 2)))
  })
  return triangles
}

const nearest = new Vector3()
const edge = new Line3()

export function distanceTo(triangle: Triangle, point: Vector3): number {
  const { a, b, c } = triangle
  // three's answer can be NaN for a triangle with no area, so the edges are measured too.
  let distance = triangle.closestPointToPoint(point, nearest).distanceTo(point)
  if (Number.isNaN(distance)) distance = a.distanceTo(point)
  for (const [start, end] of [
    [a, b],
    [b, c],
    [c, a],
  ]) {
    if (start.equals(end)) continue
    distance = Math.min(
      distance,
      edge.set(start, end).closestPointToPoint(point, true, nearest).distanceTo(point),
    )
  }
  return distance
}

/** How far a sphere gets, from 0 to 1, by search alone: along a line, the distance to a triangle is convex. */
export function searchSweep(triangles: Triangle[], from: Vector3, to: Vector3, radius: number): number {
  const point = new Vector3()
  const length = from.distanceTo(to)
  let fraction = 1
  for (const triangle of triangles) {
    const gap = (t: number): number => distanceTo(triangle, point.lerpVectors(from, to, t)) - radius
    if (gap(0) <= 0) return 0
    if (gap(0) + gap(fraction) > length * fraction) continue
    let low = 0
    let high = fraction
    for (let i = 0; i < 45 && gap(high) > 0; i++) {
      const third = (high - low) / 3
      if (gap(low + third) < gap(high - third)) high -= third
      else low += third
    }
    if (gap(high) > 0) continue
    low = 0
    for (let i = 0; i < 36; i++) {
      const middle = (low + high) / 2
      if (gap(middle) > 0) low = middle
      else high = middle
    }
    fraction = high
  }
  return fraction
}
