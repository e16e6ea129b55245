import { useCameraShake } from 'r3f-game-cameras'
import { type ReactNode, useRef, useState } from 'react'
import type { Object3D } from 'three'
import { circle, nearest, strike } from '../../scene/fighting'
import { onRing, times } from '../../scene/layout'
import { type Body, createBody } from '../../scene/motor'
import { Player } from '../../scene/Player'
import { Robot } from '../../scene/Robot'
import { cameraRelative, type Scheme } from '../../scene/schemes'
import { Stage } from '../../scene/Stage'
import { useButton } from '../../scene/useButton'
import { useUnattended } from '../../scene/useUnattended'
import { Ruins, solids } from './Ruins'
import { Sentry } from './Sentry'
import { Sword } from './Sword'

const REACH = 2.6
const HITS_TO_FELL = 3

function muster() {
  return times(3, (n) => {
    const post = [0, 2, 6][n]
    return { post, body: createBody(onRing(post / 8, 7), Math.PI), hits: 0 }
  })
}

interface AdventureProps {
  camera(foe: Object3D | undefined): ReactNode
}

function Duel({ camera }: AdventureProps) {
  const [hero] = useState(() => createBody([0, 0, -5], 0))
  const [sentries, setSentries] = useState(muster)
  const [foe, setFoe] = useState<Body>()
  const bodies = sentries.map(({ body }) => body)
  const shake = useCameraShake()
  const unattended = useUnattended()
  const pause = useRef(0.4)

  function swing() {
    const struck = strike(hero, bodies, REACH, 4)
    if (struck.length === 0) return
    shake(0.35, { duration: 0.3 })
    const standing = sentries
      .map((sentry) => ({ ...sentry, hits: sentry.hits + Number(struck.includes(sentry.body)) }))
      .filter(({ hits }) => hits < HITS_TO_FELL)
    setSentries(standing.length > 0 ? standing : muster())
    if (!standing.some(({ body }) => body === foe)) setFoe(undefined)
  }
  useButton(['KeyQ'], () => setFoe(foe ? undefined : nearest(hero, bodies)))
  useButton(['KeyE'], () => setFoe(foe && bodies[(bodies.indexOf(foe) + 1) % bodies.length]))
  useButton(['KeyF'], swing)

  const scheme: Scheme = (frame) => {
    const { stick, drive, dt } = frame
    if (foe) circle(hero, foe, stick.x, stick.y, drive, dt)
    else cameraRelative(frame)
  }

  const pilot: Scheme = (frame) => {
    if (!unattended) return scheme(frame)
    pause.current -= frame.dt
    const near = foe && foe.position.distanceTo(hero.position) < 0.8 * REACH
    if (foe) circle(hero, foe, -0.45, near ? 0 : 0.7, frame.drive, frame.dt)
    if (pause.current > 0 || (foe && !near)) return
    pause.current = 1.6
    if (foe) swing()
    else setFoe(nearest(hero, bodies))
  }

  return (
    <>
      <Player body={hero} solids={solids} scheme={scheme} pilot={pilot}>
        <Robot motion={hero}>
          <Sword />
        </Robot>
      </Player>
      {sentries.map(({ body, post }) => (
        <Sentry key={body.object.id} body={body} hero={hero} post={post} marked={body === foe} />
      ))}
      {camera(foe?.object)}
    </>
  )
}

/** A sword fight with three sentries, who each fall at the third hit. */
export function Adventure(props: AdventureProps) {
  return (
    <Stage
      hint={['WASD run', 'Space jump', 'Q lock on or off', 'E next foe', 'F strike', 'Drag to look']}
      scenery={<Ruins />}
      floor={false}
    >
      <Duel {...props} />
    </Stage>
  )
}
