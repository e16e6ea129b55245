import { Canvas } from '@react-three/fiber'
import { type ReactNode, use, useState } from 'react'
import { Playground } from '../levels/Playground'
import { DebugSwitch } from '../support/DebugSwitch'
import { Daylight } from './Daylight'
import { Floor } from './Floor'
import { InDocsContext } from './InDocsContext'
import { PlayingContext } from './PlayingContext'
import { Probe } from './Probe'
import './stage.css'

export interface StageProps {
  /** The controls, listed on screen. */
  hint: readonly string[]
  scenery?: ReactNode
  floor?: boolean
  fog?: boolean
  /** DOM drawn over the canvas. */
  overlay?: ReactNode
  children?: ReactNode
}

/** The canvas that every story plays in. */
export function Stage({
  hint,
  scenery = <Playground />,
  floor = true,
  fog = true,
  overlay,
  children,
}: StageProps) {
  const inDocs = use(InDocsContext)
  const [clicked, setClicked] = useState(false)
  const playing = clicked || !inDocs

  return (
    <div className={inDocs ? 'stage in-docs' : 'stage'} onMouseLeave={() => setClicked(false)}>
      <PlayingContext value={playing}>
        <Canvas shadows="percentage" flat>
          <Daylight fog={fog} />
          {floor && <Floor />}
          {scenery}
          {children}
          <Probe />
          <DebugSwitch />
        </Canvas>
        {overlay}
      </PlayingContext>
      <p className="stage-hint">{playing ? hint.join('  ·  ') : 'Click to play'}</p>
      {!playing && <button className="stage-cover" aria-label="Play" onClick={() => setClicked(true)} />}
    </div>
  )
}
