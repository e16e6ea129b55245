import { Canvas, type CanvasProps } from '@react-three/fiber'
import { type ReactNode, use } from 'react'
import { InDocsContext } from '../scene/InDocsContext'
import { Probe } from '../scene/Probe'
import '../scene/stage.css'

interface OwnCanvasProps extends CanvasProps {
  hint: readonly string[]
  /** DOM under the canvas. */
  underlay?: ReactNode
}

/** A `Stage` with nothing on it, for a story that is about how the canvas is set up. */
export function OwnCanvas({ hint, underlay, children, ...props }: OwnCanvasProps) {
  return (
    <div className={use(InDocsContext) ? 'stage in-docs' : 'stage'}>
      {underlay}
      <Canvas shadows="percentage" flat {...props}>
        {children}
        <Probe />
      </Canvas>
      <p className="stage-hint">{hint.join('  ·  ')}</p>
    </div>
  )
}
