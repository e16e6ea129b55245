import fc from 'fast-check'
import { ortho2DRig, worldToScreen } from 'r3f-game-cameras/core'
import { Vector2, Vector3 } from 'three'
import type { AnyProps } from '../support/cameras'
import { Film } from '../support/film'
import { pointWithin, within } from '../support/property'

export type Point = readonly [number, number]

/** From 9:21 to 32:9. */
export const aspects = within(Math.log(9 / 21), Math.log(32 / 9)).map(Math.exp)

export const paths = (reach: number): fc.Arbitrary<Point[]> =>
  fc.array(
    pointWithin(reach).map(([x, y]): Point => [x, y]),
    { minLength: 2, maxLength: 6 },
  )

/** A side-on film that has had its first frame, with the player at `start`. */
export function flatFilm(props: AnyProps, aspect = 16 / 9, start: Point = [0, 0]): Film {
  const take = new Film(ortho2DRig as never, props)
  Object.assign(take.director.context.viewport, { width: 900 * aspect, height: 900 })
  take.moveTo(...start, 0)
  return take.step()
}

export const centreOf = ({ shot }: Film): Vector2 => new Vector2(shot.position.x, shot.position.y)
export const halfOf = ({ shot: { lens } }: Film): Vector2 =>
  new Vector2(lens.aspect, 1).multiplyScalar(lens.viewHeight / 2)
export const playerOnScreen = (take: Film): Vector3 => worldToScreen(take.shot, take.camera.target.position)

/** Walks from where the player is through each point. Calls `each` after every frame, with how far the view moved. */
export function walk(
  take: Film,
  path: readonly Point[],
  speed: number,
  each?: (moved: number) => void,
  fps = 60,
): void {
  for (const point of path) {
    const from = take.camera.target.position.clone()
    const to = new Vector3(...point, 0)
    const frames = Math.ceil((from.distanceTo(to) / speed) * fps)
    for (let frame = 1; frame <= frames; frame++) {
      const before = centreOf(take)
      take.moveTo(...new Vector3().lerpVectors(from, to, frame / frames).toArray())
      take.step(1 / fps)
      each?.(centreOf(take).distanceTo(before))
    }
  }
}

/** The furthest that the view moves in any one frame of the next `seconds`. */
export function largestStep(take: Film, seconds: number, fps = 60): number {
  let largest = 0
  for (let frame = 0; frame < seconds * fps; frame++) {
    const before = take.shot.position.clone()
    largest = Math.max(largest, take.step(1 / fps).shot.position.distanceTo(before))
  }
  return largest
}
