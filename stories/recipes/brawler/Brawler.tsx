import { useCameraShake } from 'r3f-game-cameras'
import { type ReactNode, useState } from 'react'
import type { Object3D } from 'three'
import { autopilotOn } from '../../scene/autopilot'
import { Character } from '../../scene/Character'
import { circle, nearest, strike } from '../../scene/fighting'
import { hints } from '../../scene/hints'
import { scatter } from '../../scene/layout'
import { createBody, type Drive } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { Player } from '../../scene/Player'
import { Robot } from '../../scene/Robot'
import { DAY, SkyContext } from '../../scene/SkyContext'
import { Stage } from '../../scene/Stage'
import { useButton } from '../../scene/useButton'
import { useGameFrame } from '../../scene/useGameFrame'
import { Arena, RING_HEIGHT, solids } from './Arena'

const EVENING: typeof DAY = { ...DAY, color: '#fbd9c0', sun: { color: '#ffdcb0', intensity: 1.5 } }
const REACH = 1.8
const SECONDS_OUT = 2.5
const CORNERS = [
  { x: -5, z: 2.5, color: palette.coral },
  { x: 5, z: 2.5, color: palette.blue },
  { x: -4, z: -3, color: palette.teal },
  { x: 4, z: -3, color: palette.violet },
]

function createFighter({ x, z, color }: (typeof CORNERS)[number], index: number) {
  const body = createBody([x, RING_HEIGHT, z], Math.atan2(-x, -z))
  return { body, x, z, color, outFor: 0, restFor: 0.8 + 0.5 * index, blows: index }
}

type Fighter = ReturnType<typeof createFighter>

interface BrawlerProps {
  camera(fighters: Object3D[]): ReactNode
}

function Bout({ camera }: BrawlerProps) {
  const [fighters] = useState(() => CORNERS.map(createFighter))
  const [inRing, setInRing] = useState(fighters)
  const [hero, ...rivals] = fighters
  const bodies = inRing.map(({ body }) => body)
  const shake = useCameraShake()

  function punch(fighter: Fighter) {
    const force = 6 + 6 * scatter(fighter.blows++)
    if (strike(fighter.body, bodies, REACH, force).length > 0) shake(force / 30, { duration: 0.3 })
  }
  useButton(['KeyF'], () => punch(hero))

  function brawl(fighter: Fighter, drive: Drive, dt: number) {
    const { body } = fighter
    const foe = nearest(body, bodies)
    drive.velocity.set(0, 0, 0)
    fighter.restFor -= dt
    if (!foe || !autopilotOn || fighter.restFor > 0) return
    circle(body, foe, 0.2, 0.8, drive, dt)
    if (foe.position.distanceTo(body.position) > 0.9 * REACH) return
    punch(fighter)
    fighter.restFor = 0.6 + scatter(fighter.blows)
  }

  useGameFrame((dt) => {
    for (const fighter of fighters) {
      const { body, x, z } = fighter
      fighter.outFor = body.position.y > 0 ? 0 : fighter.outFor + dt
      if (fighter.outFor > SECONDS_OUT) {
        body.position.set(x, RING_HEIGHT + 3, z)
        body.velocity.set(0, 0, 0)
      }
      body.object.visible = body.position.y > 0
    }
    const standing = fighters.filter(({ body }) => body.object.visible)
    if (standing.length !== inRing.length || standing.some((one, n) => one !== inRing[n])) setInRing(standing)
  })

  return (
    <>
      <Player
        name="fighter"
        body={hero.body}
        solids={solids}
        pilot={({ drive, dt }) => brawl(hero, drive, dt)}
      />
      {rivals.map((rival) => (
        <Character
          key={rival.color}
          name="fighter"
          body={rival.body}
          solids={solids}
          think={(drive, dt) => brawl(rival, drive, dt)}
        >
          <Robot motion={rival.body} color={rival.color} />
        </Character>
      ))}
      {camera(bodies.map(({ object }) => object))}
    </>
  )
}

/** Four robots knock each other off a ring. One who falls in the lake is out for a moment, and then drops back in. */
export function Brawler(props: BrawlerProps) {
  return (
    <SkyContext value={EVENING}>
      <Stage hint={['You are red', ...hints.run, 'F punch']} scenery={<Arena />} floor={false}>
        <Bout {...props} />
      </Stage>
    </SkyContext>
  )
}
