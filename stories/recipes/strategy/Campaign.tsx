import { useCameraDirector, useCameraInput } from 'r3f-game-cameras'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Vector3 } from 'three'
import { autopilotOn } from '../../scene/autopilot'
import { Blocks } from '../../scene/Blocks'
import { onRing, times } from '../../scene/layout'
import { palette } from '../../scene/palette'
import { DAY, SkyContext } from '../../scene/SkyContext'
import { block, type Solid } from '../../scene/solids'
import { Stage } from '../../scene/Stage'
import { useGameFrame } from '../../scene/useGameFrame'
import { useUnattended } from '../../scene/useUnattended'
import { Island, VILLAGES } from './Island'
import { Soldier } from './Soldier'
import { heightAt } from './terrain'

const CLEAR_DAY: typeof DAY = { ...DAY, haze: [90, 240], shadowReach: 50 }
const SECONDS_PER_MARCH = 7
/** CSS pixels that the pointer may move in a click. Any more is a drag of the map. */
const CLICK_SLOP = 4
const FLAG: Solid[] = [
  block(0, 0, [0.1, 3, 0.1], palette.ink),
  { centre: [0.6, 2.6, 0], size: [1.1, 0.7, 0.06], color: palette.amber },
]

const tour = [0, 1, 0, 2].map((n) => VILLAGES[n]).map(({ x, z }) => new Vector3(x, heightAt(x, z), z))

/** The autopilot: it sends the squad from village to village, and pans after it as a stick would. */
function Tour({ onOrder }: { onOrder(place: Vector3): void }) {
  const feed = useCameraInput()
  const { aim } = useCameraDirector()
  const time = useRef(SECONDS_PER_MARCH - 1)
  useEffect(() => () => feed({ move: [0, 0, 0] }), [feed])
  useGameFrame((dt) => {
    const village = tour[Math.floor((time.current += dt) / SECONDS_PER_MARCH) % tour.length]
    const way = village.clone().sub(aim.subject).setY(0).multiplyScalar(0.05).clampLength(0, 0.24)
    const right = new Vector3(1, 0, 0).applyQuaternion(aim.quaternion)
    onOrder(village)
    feed({ move: [way.dot(right), 0, way.x * right.z - way.z * right.x] })
  })
  return null
}

function Army() {
  const [flag, setFlag] = useState(tour[0])
  const touring = useUnattended() && autopilotOn
  return (
    <>
      <Island onClick={({ point, delta }) => delta <= CLICK_SLOP && point.y > 0 && setFlag(point)} />
      <group name="flag" position={flag}>
        <Blocks solids={FLAG} />
      </group>
      {times(3, (n) => (
        <Soldier key={n} flag={flag} place={onRing(n / 3 + 0.1, 1.5)} />
      ))}
      {touring && <Tour onOrder={setFlag} />}
    </>
  )
}

/** An island, and a squad that marches to wherever the visitor clicks. */
export function Campaign({ camera }: { camera: ReactNode }) {
  return (
    <SkyContext value={CLEAR_DAY}>
      <Stage
        hint={['WASD, drag or edges pan', 'Wheel to zoom', 'Q/E turn', 'Click to send the squad']}
        scenery={<Army />}
        floor={false}
      >
        {camera}
      </Stage>
    </SkyContext>
  )
}
