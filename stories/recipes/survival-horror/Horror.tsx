import { type ReactNode, useState } from 'react'
import { Player } from '../../scene/Player'
import { cameraRelative, tankTurningAt } from '../../scene/schemes'
import { DAY, SkyContext } from '../../scene/SkyContext'
import { Stage } from '../../scene/Stage'
import { useButton } from '../../scene/useButton'
import { WASD } from '../../scene/useStick'
import { House } from './House'
import { route, solids } from './plan'

const NIGHT: typeof DAY = {
  ...DAY,
  color: '#07080d',
  haze: [6, 26],
  ambient: { above: '#8fa3d8', below: '#3a3040', intensity: 0.9 },
  sun: { color: '#9db8ff', intensity: 0.5 },
}
const NO_JUMP = { ...WASD, jump: [] }
const tank = tankTurningAt(2.4)

function Survivor() {
  const [steersLikeTank, setSteersLikeTank] = useState(true)
  useButton(['KeyT'], () => setSteersLikeTank(!steersLikeTank))
  const scheme = steersLikeTank ? tank : cameraRelative
  return <Player solids={solids} route={route} keys={NO_JUMP} scheme={scheme} pace={0.6} start={[0, 0, -1]} />
}

/** A slow walk through a dark house. */
export function Horror({ camera }: { camera: ReactNode }) {
  return (
    <SkyContext value={NIGHT}>
      <Stage
        hint={['W/S walk', 'A/D turn', 'T steer by the screen instead']}
        scenery={<House />}
        floor={false}
      >
        <Survivor />
        {camera}
      </Stage>
    </SkyContext>
  )
}
