import { Colliders, type Obstacles, type RigDefinition, Sweep } from 'r3f-game-cameras/core'
import type { Object3D } from 'three'
import { onTestFinished } from 'vitest'
import { MeshObstacles } from '../../src/collision/mesh-obstacles'
import type { AnyProps } from './cameras'
import { Film } from './film'
import type { Triple } from './geometry'
import { flush } from './mount'

/** A film among the meshes of `level`, before its first frame. */
export function filmIn<Options>(level: Object3D, rig: RigDefinition<Options>, props?: AnyProps): Film {
  const film = new Film(rig as RigDefinition<unknown>, props)
  onTestFinished(film.director.stage(Colliders).add(level))
  return film
}

/** Trees are built against the clock, so a test whose figures depend on look-ahead waits for them. */
export async function built(obstacles: MeshObstacles): Promise<MeshObstacles> {
  while (obstacles.building) await flush()
  return obstacles
}

export function obstaclesOf(root: Object3D): MeshObstacles {
  const obstacles = new MeshObstacles()
  onTestFinished(obstacles.add(root))
  obstacles.update()
  return obstacles
}

export function cast(obstacles: Obstacles, from: Triple, to: Triple, radius: number): Sweep {
  const sweep = new Sweep()
  sweep.from.set(...from)
  sweep.to.set(...to)
  sweep.radius = radius
  obstacles.sweep(sweep)
  return sweep
}

/** The z of the first surface that a small sphere meets on its way from z = 10 to z = -10, to the millimetre. */
export function surfaceAt(obstacles: Obstacles, x = 0, y = 0): number | null {
  const { fraction } = cast(obstacles, [x, y, 10], [x, y, -10], 0.05)
  return fraction === 1 ? null : Math.round((9.95 - 20 * fraction) * 1000) / 1000 + 0
}

export const armOf = ({ shot }: Film): number => shot.position.distanceTo(shot.subject)
