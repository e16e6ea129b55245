import { type TurningCameraHandle, useCameraDirector } from 'r3f-game-cameras'
import { useRef, useState } from 'react'
import { MathUtils, type Vector3 } from 'three'
import { autopilotOn } from '../../scene/autopilot'
import { bearing } from '../../scene/motor'
import { useGameFrame } from '../../scene/useGameFrame'
import { useUnattended } from '../../scene/useUnattended'

/** Seconds into each round. */
const AIM_AT = 1.4
const FIRE_AT = 2.4
const LOWER_AT = 2.9

/** The autopilot's hand on the mouse: it turns to each mark in turn, aims and fires. Returns whether it is aiming. */
export function useMarksman(marks: readonly Vector3[], fire: () => void): boolean {
  const { live, aim } = useCameraDirector()
  const playing = useUnattended() && autopilotOn
  const [aiming, setAiming] = useState(false)
  const round = useRef({ count: 0, time: 0 })

  useGameFrame((dt) => {
    if (!playing || !live) return
    const camera = live as TurningCameraHandle
    const { count, time } = round.current
    const mark = marks[count % marks.length]
    const pitch = Math.asin((mark.y - aim.position.y) / mark.distanceTo(aim.position))
    const rate = aiming ? 14 : 3
    if (time < FIRE_AT) {
      camera.look(
        MathUtils.damp(camera.yaw, bearing(aim.position, mark), rate, dt),
        MathUtils.damp(camera.pitch, pitch, rate, dt),
      )
      if (time + dt >= FIRE_AT) fire()
    }
    setAiming(time > AIM_AT)
    round.current = time < LOWER_AT ? { count, time: time + dt } : { count: count + 1, time: 0 }
  })
  return playing && aiming
}
