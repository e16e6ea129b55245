import { Box3, DoubleSide, MathUtils, Ray, Sphere, Vector3 } from 'three'
import type { MeshBVH } from 'three-mesh-bvh'
import { FRAME_SECONDS } from '../harness/canvas'
import { seededRandom } from '../harness/random'

/** Where the player is on one frame, and which way they have turned the camera. */
export interface Moment {
  feet: Vector3
  yaw: number
  pitch: number
}

export const HEAD_HEIGHT = 1.5
const STRIDE = 4.5 * FRAME_SECONDS
const BODY_RADIUS = 0.35
const STEP_HEIGHT = 0.4
/** Metres from the middle of the level, which keeps a walk among the pillars of a generated one. */
const REACH = 40
const CANDIDATES = 8
const DOWN = new Vector3(0, -1, 0)

/** The ground at most `drop` below `point`, if a player fits there. */
function footing(level: MeshBVH, point: Vector3, drop: number): Vector3 | undefined {
  const feet = level.raycastFirst(new Ray(point, DOWN), DoubleSide, 0, drop)?.point
  const fits = (height: number) =>
    !level.intersectsSphere(new Sphere(feet!.clone().setY(feet!.y + height), BODY_RADIUS))
  return feet && fits(HEAD_HEIGHT) && fits(STEP_HEIGHT + BODY_RADIUS) ? feet : undefined
}

function findStart(level: MeshBVH, area: Box3, random: () => number): Vector3 {
  for (let tries = 0; tries < 10_000; tries++) {
    const point = area
      .getSize(new Vector3())
      .multiply(new Vector3(random(), random(), random()))
      .add(area.min)
    const feet = footing(level, point, Infinity)
    if (feet) return feet
  }
  throw new Error(
    'The level has nowhere for a player to stand. If it is not in metres, scale it: level.glb@0.01',
  )
}

function wander(level: MeshBVH, area: Box3, frames: number, random: () => number): Moment[] {
  let feet = findStart(level, area, random)
  let heading = 2 * Math.PI * random()
  let yaw = heading
  return Array.from({ length: frames }, (_, frame) => {
    const time = frame * FRAME_SECONDS
    heading += 0.1 * (random() - 0.5)
    for (let tries = 0; tries < 12; tries++, heading += 0.5) {
      const ahead = new Vector3(STRIDE * Math.sin(heading), STEP_HEIGHT, STRIDE * Math.cos(heading)).add(feet)
      const next = area.containsPoint(ahead) && footing(level, ahead, 2 * STEP_HEIGHT)
      if (!next) continue
      feet = next
      break
    }
    const turn = MathUtils.euclideanModulo(heading - yaw + Math.PI, 2 * Math.PI) - Math.PI
    yaw += 1.5 * turn * FRAME_SECONDS
    return { feet, yaw: yaw + 0.8 * Math.sin(0.9 * time), pitch: -0.3 + 0.25 * Math.sin(0.6 * time) }
  })
}

/** A seeded run through a level, looking about. Of several, it is the one that ranges furthest: others start on ledges. */
export function walkThrough(level: MeshBVH, frames: number, seed = 1): Moment[] {
  const random = seededRandom(seed)
  const area = level.getBoundingBox(new Box3())
  area.intersect(
    new Box3().setFromCenterAndSize(area.getCenter(new Vector3()), new Vector3().setScalar(2 * REACH)),
  )
  area.max.y += HEAD_HEIGHT
  const range = (walk: Moment[]) =>
    new Box3()
      .setFromPoints(walk.map(({ feet }) => feet))
      .getSize(new Vector3())
      .length()
  const walks = Array.from({ length: CANDIDATES }, () => wander(level, area, frames, random))
  return walks.reduce((best, walk) => (range(walk) > range(best) ? walk : best))
}
