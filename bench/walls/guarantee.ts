import { type Camera, DoubleSide, Ray, Vector3 } from 'three'
import type { MeshBVH } from 'three-mesh-bvh'
import { HEAD_HEIGHT, type Moment } from '../levels/walk'

function isBlocked(level: MeshBVH, from: Vector3, to: Vector3): boolean {
  const ray = new Ray(from, to.clone().sub(from).normalize())
  return Boolean(level.raycastFirst(ray, DoubleSide, 0, from.distanceTo(to)))
}

/** Whether no wall crosses an edge or a diagonal of the near plane, or stands between the eye and the head. */
export function viewIsClear(level: MeshBVH, camera: Camera, { feet }: Moment): boolean {
  camera.updateMatrixWorld()
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new Vector3(x, y, -1).unproject(camera)))
  const cut = corners.some((from, index) => corners.slice(index + 1).some((to) => isBlocked(level, from, to)))
  return !cut && !isBlocked(level, feet.clone().setY(feet.y + HEAD_HEIGHT), camera.position)
}
