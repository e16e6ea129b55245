import { type BlendProp, OrbitCamera } from 'r3f-game-cameras'
import { type RefObject, useRef, useState } from 'react'
import type { Group } from 'three'
import { playground } from '../../levels/Playground'
import { hints } from '../../scene/hints'
import { palette } from '../../scene/palette'
import { Player } from '../../scene/Player'
import { Stage } from '../../scene/Stage'
import { Toolbar } from '../../scene/Toolbar'
import { useGameFrame } from '../../scene/useGameFrame'

const subjects = ['robot', 'saucer', 'arch'] as const
type Subject = (typeof subjects)[number]

const ARCH = [0, 3, 13] as const

function Saucer({ ref }: { ref: RefObject<Group | null> }) {
  const angle = useRef(0)
  useGameFrame((dt) => {
    angle.current += 0.4 * dt
    ref.current?.position.set(6 * Math.sin(angle.current), 3.5, 2 + 6 * Math.cos(angle.current))
  })
  return (
    <group ref={ref}>
      <mesh scale-y={0.25} castShadow>
        <sphereGeometry args={[0.9, 24, 12]} />
        <meshLambertMaterial color={palette.violet} />
      </mesh>
      <mesh position-y={0.15}>
        <sphereGeometry args={[0.38, 16, 12]} />
        <meshLambertMaterial color={palette.glow} />
      </mesh>
    </group>
  )
}

export function ThreeTargets({ blend }: { blend: BlendProp }) {
  const [subject, setSubject] = useState<Subject>('robot')
  const saucer = useRef<Group>(null)
  return (
    <Stage
      hint={['1–3 change target', ...hints.run, ...hints.orbit]}
      overlay={<Toolbar choices={subjects} value={subject} onChange={setSubject} />}
    >
      <Player {...playground} />
      <Saucer ref={saucer} />
      <OrbitCamera target={{ robot: undefined, saucer, arch: ARCH }[subject]} distance={7} blend={blend} />
    </Stage>
  )
}
