import { type BlendProp, CameraCollider, FixedShotCamera } from 'r3f-game-cameras'
import { useState } from 'react'
import { playground } from '../../levels/Playground'
import type { Waypoint } from '../../scene/autopilot'
import { Blocks } from '../../scene/Blocks'
import { hints } from '../../scene/hints'
import { Player } from '../../scene/Player'
import { Toolbar } from '../../scene/Toolbar'
import { posts, wall } from '../levels/wall'
import { MeteredStage } from '../parts/MeteredStage'

const sides = ['west', 'east'] as const

const solids = [...playground.solids, wall]
const route: Waypoint[] = [
  { x: 1, z: 1.5, rest: 1.5 },
  { x: -1, z: 1.5, rest: 1.5 },
  { x: 0, z: 0, rest: 1.5 },
]

export function EitherSide({ blend, collide }: { blend: BlendProp; collide?: boolean }) {
  const [side, setSide] = useState<(typeof sides)[number]>('west')
  return (
    <MeteredStage
      hint={['1–2 switch', ...hints.run]}
      overlay={<Toolbar choices={sides} value={side} onChange={setSide} />}
    >
      <Player solids={solids} route={route} startHeading={Math.PI} />
      <CameraCollider>
        <Blocks solids={[wall]} />
      </CameraCollider>
      {sides.map((name) => (
        <FixedShotCamera
          key={name}
          name={name}
          active={name === side}
          position={posts[name]}
          blend={blend}
          collide={collide}
        />
      ))}
    </MeteredStage>
  )
}
