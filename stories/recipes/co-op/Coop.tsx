import { type ReactNode, useState } from 'react'
import type { Waypoint } from '../../scene/autopilot'
import { Gem } from '../../scene/Gem'
import { onRing, times } from '../../scene/layout'
import { createBody } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { Player } from '../../scene/Player'
import { Stage } from '../../scene/Stage'
import { ARROWS, WASD } from '../../scene/useStick'
import { Garden, solids } from './Garden'

const COLORS = [palette.coral, palette.blue, palette.amber, palette.violet]
const KEYS = [WASD, ARROWS, null, null]
const gems = times(16, (n) => onRing(n / 16, 16.5, 0.9))

/** Mirror images: out to one side, round the ring path, and back together. */
function routeFor(index: number): Waypoint[] {
  const side = index % 2 ? 1 : -1
  const end = index < 2 ? 1 : -1
  return [
    { x: side, z: 3.5 * end, rest: 1.5 },
    { x: 4 * side, z: 2 * end },
    { x: 16 * side, z: end, jump: true },
    { x: 15 * side, z: 6.5 * side * end },
    { x: 11.7 * side, z: 11.7 * side * end },
    { x: 6.5 * side, z: 15 * side * end },
    { x: side, z: 16.5 * side * end, rest: 0.5 },
    { x: 2.5 * side, z: 3 * side * end },
    { x: 2.5 * side, z: 3.5 * end },
  ]
}

interface CoopProps {
  count?: number
  /** Listed after the players' own keys. */
  hint?: readonly string[]
  camera(players: ReactNode[]): ReactNode
}

/** Robots who gather gems in a garden. The first two are on the keyboard. */
export function Coop({ count = 2, hint = [], camera }: CoopProps) {
  const [bodies] = useState(() =>
    times(count, routeFor).map(([{ x, z }]) => createBody([x, 0, z], z > 0 ? Math.PI : 0)),
  )
  const players = bodies.map((body, n) => (
    <Player
      key={n}
      name={`player ${n + 1}`}
      body={body}
      color={COLORS[n]}
      keys={KEYS[n]}
      route={routeFor(n)}
      solids={solids}
    />
  ))
  return (
    <Stage hint={['Red: WASD, Space', 'Blue: arrows, Enter', ...hint]} scenery={<Garden />} floor={false}>
      {gems.map((at, n) => (
        <Gem key={n} at={at} takers={bodies} />
      ))}
      {camera(players)}
    </Stage>
  )
}
