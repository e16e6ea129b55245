import { type BlendProp, FirstPersonCamera, OrbitCamera } from 'r3f-game-cameras'
import { useState } from 'react'
import { playground } from '../../levels/Playground'
import { hints } from '../../scene/hints'
import { Player } from '../../scene/Player'
import { cameraRelative, strafe } from '../../scene/schemes'
import { MeteredStage } from '../parts/MeteredStage'

export function IntoTheHead({ blend }: { blend: BlendProp }) {
  const [inside, setInside] = useState(false)
  return (
    <MeteredStage
      hint={[inside ? 'Wheel out to leave' : 'Wheel in, and keep going', ...hints.run, 'Drag to look']}
    >
      <Player {...playground} scheme={inside ? strafe : cameraRelative} />
      <OrbitCamera distance={3} minDistance={1.5} blend={blend} onZoomThrough={() => setInside(true)} />
      <FirstPersonCamera
        active={inside}
        input={{ pointerLock: false }}
        blend={blend}
        onZoomThrough={() => setInside(false)}
      />
    </MeteredStage>
  )
}
