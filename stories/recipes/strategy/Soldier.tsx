import { useState } from 'react'
import { Vector3, type Vector3Tuple } from 'three'
import { bearing, createBody, RUN_SPEED, turnTowards } from '../../scene/motor'
import { Robot } from '../../scene/Robot'
import { useGameFrame } from '../../scene/useGameFrame'
import { heightAt } from './terrain'

/** Marches over the land to its `place` in the formation round `flag`. */
export function Soldier({ flag, place }: { flag: Vector3; place: Vector3Tuple }) {
  const goal = new Vector3(...place).add(flag)
  const [body] = useState(() => createBody(goal.toArray(), 0))
  useGameFrame((dt) => {
    const { position, velocity } = body
    velocity.subVectors(goal, position).setY(0).multiplyScalar(3).clampLength(0, RUN_SPEED)
    if (velocity.length() > 0.5) turnTowards(body, bearing(position, goal), dt)
    position.addScaledVector(velocity, dt).setY(heightAt(position.x, position.z))
    body.object.rotation.y = body.heading
  })
  return (
    <primitive object={body.object} name="soldier">
      <Robot motion={body} />
    </primitive>
  )
}
