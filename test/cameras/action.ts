import fc from 'fast-check'
import { type Shot, worldToScreen } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { expect } from 'vitest'
import type { Film } from '../support/film'
import { forwardOf } from '../support/geometry'
import { seeded } from '../support/level'
import { within } from '../support/property'

export const PORTRAIT = 9 / 21
export const ULTRAWIDE = 32 / 9
export const SHAPES = [PORTRAIT, 16 / 9, ULTRAWIDE]

/** As many tall screens as wide ones. */
export const aspects = within(Math.log(PORTRAIT), Math.log(ULTRAWIDE)).map(Math.exp)
export const seeds = fc.nat(100_000)

export function shaped(film: Film, aspect: number): Film {
  Object.assign(film.director.context.viewport, { width: 600 * aspect, height: 600 })
  return film
}

/** How far out on screen a sphere reaches: 1 is the edge. */
export function reach(shot: Shot, centre: Vector3, radius = 0): number {
  const { x, y, z } = worldToScreen(shot, centre)
  const { orthographic, viewHeight, slope, aspect, near, far } = shot.lens
  if (z - radius < near || z > far) return Infinity
  const size = radius / (orthographic ? viewHeight / 2 : slope * z)
  return Math.max(Math.abs(x) + size / aspect, Math.abs(y) + size)
}

/** A smooth random path, by time, that stays within `extent` of the origin on each axis and under `speed`. */
export function wander(seed: number, extent: number, speed: number, height = 0): (time: number) => Vector3 {
  const random = seeded(seed)
  const [x, y, z] = [extent, height, extent].map((size) => {
    const waves = [0.8, 0.2].map((share) => ({
      size: size * share,
      rate: size && Math.min((random(0.4, 1) * speed) / (3 * size * share), 4),
      phase: random(0, 2 * Math.PI),
    }))
    return (time: number) =>
      waves.reduce((sum, wave) => sum + wave.size * Math.sin(wave.rate * time + wave.phase), 0)
  })
  return (time) => new Vector3(x(time), (y(time) + height) / 2, z(time))
}

/** Plays from time 0, and returns every frame's shot. */
export function record(film: Film, seconds: number, each?: (time: number) => void, fps = 60): Shot[] {
  return Array.from({ length: Math.round(seconds * fps) + 1 }, (_, frame) => {
    each?.(frame / fps)
    return film.step(1 / fps).shot.snapshot()
  })
}

const rates = (values: Vector3[], fps: number): Vector3[] =>
  values.slice(1).map((value, i) => value.clone().sub(values[i]).multiplyScalar(fps))

const peak = (values: Vector3[]): number => Math.max(...values.map((value) => value.length()))

/** The worst moments of a take, in metres, radians and seconds. */
export function motionOf(shots: Shot[], fps = 60) {
  const velocities = rates(
    shots.map((shot) => shot.position),
    fps,
  )
  const turns = rates(shots.map(forwardOf), fps)
  const zooms = rates(
    shots.map(({ lens }) => new Vector3(Math.log(lens.orthographic ? lens.viewHeight : lens.slope), 0, 0)),
    fps,
  )
  return {
    acceleration: peak(rates(velocities, fps)),
    turnRate: peak(turns),
    turnAcceleration: peak(rates(turns, fps)),
    zoomAcceleration: peak(rates(zooms, fps)),
    furthest: Math.max(...shots.map((shot) => shot.position.distanceTo(shot.subject))),
  }
}

/** The most that a take at 30 Hz strays from the same at 240 Hz, as a part of the distance to the subject. */
export function rateGap(take: (fps: number) => Shot[]): number {
  const fast = take(240)
  return Math.max(
    ...take(30).map((shot, frame) => {
      const { position, subject, quaternion, lens } = fast[8 * frame]
      return Math.max(
        shot.position.distanceTo(position) / position.distanceTo(subject),
        shot.quaternion.angleTo(quaternion),
        Math.abs(
          lens.orthographic ? shot.lens.viewHeight / lens.viewHeight - 1 : shot.lens.fov / lens.fov - 1,
        ),
      )
    }),
  )
}

/**
 * A step in position or in velocity is an acceleration that grows with the frame rate: sixteen or four times from
 * 120 to 480 Hz. Smooth motion has the same at both.
 */
export function expectNoJump(take: (fps: number) => Shot[]): void {
  const [slow, fast] = [120, 480].map((fps) => motionOf(take(fps), fps))
  for (const key of ['acceleration', 'turnAcceleration', 'zoomAcceleration'] as const)
    expect(fast[key], key).toBeLessThan(1.5 * slow[key] + 0.1)
}
