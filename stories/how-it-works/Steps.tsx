import type { ReactNode } from 'react'
import type { Matrix4 } from 'three'
import type { Trace } from './trace'

const format = (value: number) => (Math.abs(value) < 0.005 ? '0' : value.toFixed(2).replace(/\.00$/, ''))

function Numbers({ kind, values, digits }: { kind: string; values: number[]; digits?: number }) {
  return (
    <div className={`how-${kind}`}>
      {values.map((value, index) => (
        <span key={index}>{digits ? value.toFixed(digits) : format(value)}</span>
      ))}
    </div>
  )
}

/** three stores a matrix column by column, and the grid fills row by row. */
const Matrix = ({ of }: { of: Matrix4 }) => <Numbers kind="matrix" values={of.clone().transpose().elements} />

interface StepProps {
  space: string
  meaning: string
  /** What is done to the step before. */
  operation: string
  working: ReactNode
  children: ReactNode
}

function Step({ space, meaning, operation, working, children }: StepProps) {
  return (
    <li data-space={space}>
      <h3>{space}</h3>
      <p>{meaning}</p>
      <h4>{operation}</h4>
      {working}
      {children}
    </li>
  )
}

/** The vertex in each space, under the matrix that took it there. */
export function Steps({ trace }: { trace: Trace }) {
  const { inModel, inWorld, inView, inClip, ndc, pixel, size } = trace
  return (
    <ol className="how-steps">
      <Step
        space="Model"
        meaning="Measured from the house’s own axes."
        operation="the vertex"
        working={
          <p>
            A corner of the roof, as the geometry stores it: x, y, z, and a w of 1 that lets a matrix move it.
          </p>
        }
      >
        <Numbers kind="vector" values={inModel.toArray()} />
      </Step>
      <Step
        space="World"
        meaning="Measured from the scene’s origin."
        operation="× model matrix"
        working={<Matrix of={trace.model} />}
      >
        <Numbers kind="vector" values={inWorld.toArray()} />
      </Step>
      <Step
        space="View"
        meaning="Measured from the camera, which faces −Z."
        operation="× view matrix"
        working={<Matrix of={trace.view} />}
      >
        <Numbers kind="vector" values={inView.toArray()} />
      </Step>
      <Step
        space="Clip"
        meaning="In the frustum, x, y and z lie within ±w."
        operation="× projection matrix"
        working={<Matrix of={trace.projection} />}
      >
        <Numbers kind="vector" values={inClip.toArray()} />
      </Step>
      <Step
        space="Screen"
        meaning="Pixels from the picture’s top left corner."
        operation="÷ w, for −1 to 1"
        working={
          <div>
            <Numbers kind="matrix" values={[...ndc.toArray(), 1]} />
            <p>
              Then stretched over {size.x} × {size.y} pixels.
            </p>
          </div>
        }
      >
        {trace.clipped ? (
          <div className="how-vector how-clipped">clipped</div>
        ) : (
          <Numbers kind="vector" values={pixel.toArray()} digits={1} />
        )}
      </Step>
    </ol>
  )
}
