import { CameraDirector, type CameraDirectorProps, OrbitCamera, RailCamera } from 'r3f-game-cameras'
import { useRef, useState } from 'react'
import { playground } from '../../levels/Playground'
import { hints } from '../../scene/hints'
import { Player } from '../../scene/Player'
import { Toolbar } from '../../scene/Toolbar'
import { useGameFrame } from '../../scene/useGameFrame'
import { MeteredStage } from '../parts/MeteredStage'

const views = ['follow', 'portrait', 'crane'] as const
type View = (typeof views)[number]

const overhead = [
  [-14, 10, 11],
  [14, 10, 11],
] as const

function Metronome({ seconds, onBeat }: { seconds: number; onBeat: () => void }) {
  const waited = useRef(0)
  useGameFrame((dt) => {
    waited.current += dt
    if (waited.current < seconds) return
    waited.current = 0
    onBeat()
  })
  return null
}

interface ThreeCamerasProps extends CameraDirectorProps {
  /** Seconds between switches that nobody asked for. 0 makes none. */
  switchEvery?: number
}

export function ThreeCameras({ switchEvery = 0, ...director }: ThreeCamerasProps) {
  const [view, setView] = useState<View>('follow')
  const next = () => setView(views[(views.indexOf(view) + 1) % views.length])
  return (
    <MeteredStage
      hint={['1–3 switch', ...hints.run, ...hints.orbit]}
      overlay={<Toolbar choices={views} value={view} onChange={setView} />}
    >
      <Player {...playground} />
      <CameraDirector {...director} />
      <OrbitCamera name="follow" active={view === 'follow'} inheritView={false} />
      <OrbitCamera
        name="portrait"
        active={view === 'portrait'}
        inheritView={false}
        yaw={-2.4}
        pitch={0}
        distance={3.5}
        fov={35}
      />
      <RailCamera name="crane" active={view === 'crane'} path={overhead} />
      {switchEvery > 0 && <Metronome seconds={switchEvery} onBeat={next} />}
    </MeteredStage>
  )
}
