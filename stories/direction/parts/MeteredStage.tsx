import { useAfterCamera, useCameraDirector } from 'r3f-game-cameras'
import { type RefObject, useEffect, useRef, useState } from 'react'
import { Stage, type StageProps } from '../../scene/Stage'
import { Caption } from './Caption'

interface MeterProps {
  bar: RefObject<HTMLProgressElement | null>
  onStatus: (status: string) => void
}

function Meter({ bar, onStatus }: MeterProps) {
  const { live, blend, progress } = useCameraDirector()
  const status = blend?.from ? `${blend.from.name} → ${blend.to.name}` : (live?.name ?? '')
  useEffect(() => onStatus(status), [onStatus, status])
  useAfterCamera(() => {
    if (bar.current) bar.current.value = progress()
  })
  return null
}

/** A `Stage` that shows what `useCameraDirector` reports: the live camera, and how far its blend has come. */
export function MeteredStage({ overlay, children, ...stage }: StageProps) {
  const bar = useRef<HTMLProgressElement>(null)
  const [status, setStatus] = useState('')
  return (
    <Stage
      {...stage}
      overlay={
        <>
          {overlay}
          <Caption>
            <output>{status}</output>
            <progress ref={bar} aria-label="Blend" />
          </Caption>
        </>
      }
    >
      {children}
      <Meter bar={bar} onStatus={setStatus} />
    </Stage>
  )
}
