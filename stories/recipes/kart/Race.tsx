import { PlayerTracker } from 'r3f-game-cameras'
import { type ReactNode, useState } from 'react'
import { autopilotOn } from '../../scene/autopilot'
import { bearing, createBody } from '../../scene/motor'
import { palette } from '../../scene/palette'
import { DAY, SkyContext } from '../../scene/SkyContext'
import { Stage } from '../../scene/Stage'
import { useHeld } from '../../scene/useButton'
import { useGameFrame } from '../../scene/useGameFrame'
import { useStick, WASD } from '../../scene/useStick'
import { Circuit } from './Circuit'
import { bump, driveKart, followRoad } from './driving'
import { Kart } from './Kart'
import { roadPoint } from './track'

const CLEAR_DAY: typeof DAY = { ...DAY, haze: [50, 190], shadowReach: 65 }

const onGrid = (step: number, lane: number) =>
  createBody(roadPoint(step, lane).toArray(), bearing(roadPoint(step), roadPoint(step + 1)))

const RIVALS = [
  { step: 3, lane: 3, throttle: 0.94, color: palette.blue },
  { step: 6, lane: -3, throttle: 0.97, color: palette.amber },
]

interface RaceProps {
  camera(lookBack: boolean): ReactNode
}

function Karts({ camera }: RaceProps) {
  const [own] = useState(() => onGrid(0, 0))
  const [rivals] = useState(() => RIVALS.map((rival) => ({ ...rival, kart: onGrid(rival.step, rival.lane) })))
  const stick = useStick(WASD)
  const lookBack = useHeld(['KeyQ'])
  useGameFrame((dt) => {
    driveKart(own, stick.touched || !autopilotOn ? stick : followRoad(own, 0, 1), dt)
    for (const { kart, lane, throttle } of rivals)
      driveKart(kart, followRoad(kart, lane, Number(autopilotOn) * throttle), dt)
    bump([own, ...rivals.map(({ kart }) => kart)])
  })
  return (
    <>
      <primitive object={own.object}>
        <PlayerTracker>
          <Kart color={palette.coral} />
        </PlayerTracker>
      </primitive>
      {rivals.map(({ kart, color }) => (
        <primitive key={color} object={kart.object}>
          <Kart color={color} />
        </primitive>
      ))}
      {camera(lookBack)}
    </>
  )
}

/** Laps of a circuit against two rivals. */
export function Race(props: RaceProps) {
  return (
    <SkyContext value={CLEAR_DAY}>
      <Stage
        hint={['W/S drive and reverse', 'A/D steer', 'Space drift', 'Q look back']}
        scenery={<Circuit />}
        floor={false}
      >
        <Karts {...props} />
      </Stage>
    </SkyContext>
  )
}
