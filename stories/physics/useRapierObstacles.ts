import { type RapierRigidBody, useRapier } from '@react-three/rapier'
import { type Obstacles, useObstacles } from 'r3f-game-cameras'
import { type RefObject, useMemo } from 'react'
import { Quaternion, Vector3 } from 'three'

/** Stops cameras at Rapier's colliders, except sensors and the player's own. Call it inside `<Physics>`. */
export function useRapierObstacles(playerBody: RefObject<RapierRigidBody | null>): void {
  const { world, rapier } = useRapier()

  const obstacles = useMemo<Obstacles>(() => {
    const ball = new rapier.Ball(1)
    const rotation = new Quaternion()
    const travel = new Vector3()
    const solid = rapier.QueryFilterFlags.EXCLUDE_SENSORS

    return {
      sweep(sweep) {
        const { from, to, fraction } = sweep
        const filter = [solid, undefined, undefined, playerBody.current ?? undefined] as const
        ball.radius = sweep.radius
        // A cast that goes nowhere finds nothing, so overlaps are asked for separately.
        if (world.intersectionWithShape(from, rotation, ball, ...filter)) {
          sweep.fraction = 0
          return
        }
        // With the whole way as the velocity, the time of impact is the fraction.
        travel.subVectors(to, from)
        const hit = world.castShape(from, rotation, travel, ball, 0, fraction, true, ...filter)
        if (!hit) return
        sweep.fraction = hit.time_of_impact
        sweep.normal.copy(hit.normal1)
      },
    }
  }, [world, rapier, playerBody])

  useObstacles(obstacles)
}
