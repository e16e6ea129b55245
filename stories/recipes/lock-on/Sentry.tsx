import { useState } from 'react'
import { Autopilot, autopilotOn } from '../../scene/autopilot'
import { Character } from '../../scene/Character'
import { circle } from '../../scene/fighting'
import { onRing, times } from '../../scene/layout'
import type { Body, Drive } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { Robot } from '../../scene/Robot'
import { solids } from './Ruins'

const PACE = 0.35
const WARY_WITHIN = 5

const patrol = times(8, (n) => onRing(n / 8, 7)).map(([x, , z]) => ({ x, z }))

interface SentryProps {
  body: Body
  hero: Body
  /** Which point of the patrol it makes for first. */
  post: number
  marked: boolean
}

/** Patrols the court, and sidles round a hero who comes near. */
export function Sentry({ body, hero, post, marked }: SentryProps) {
  const [autopilot] = useState(() => new Autopilot())
  const route = [...patrol.slice(post), ...patrol.slice(0, post)]
  function think(drive: Drive, dt: number) {
    const wary = body.position.distanceTo(hero.position) < WARY_WITHIN
    drive.velocity.set(0, 0, 0)
    drive.jump = false
    if (wary) circle(body, hero, 1, 0, drive, dt)
    else if (autopilotOn) autopilot.steer(route, body, drive, dt)
    drive.velocity.multiplyScalar(PACE)
  }
  return (
    <Character body={body} solids={solids} think={think} name="sentry">
      <group scale={1.15}>
        <Robot motion={body} color={palette.violet} />
      </group>
      {marked && (
        <mesh name="marker" position-y={2.65} rotation-x={Math.PI}>
          <coneGeometry args={[0.22, 0.4, 4]} />
          <meshLambertMaterial color={palette.amber} emissive="#a86400" flatShading />
        </mesh>
      )}
    </Character>
  )
}
