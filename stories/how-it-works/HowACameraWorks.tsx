import { OrbitCamera } from 'r3f-game-cameras'
import { useMemo, useRef, useState } from 'react'
import { createStore, type StoreApi, useStore } from 'zustand'
import { hints } from '../scene/hints'
import { Stage } from '../scene/Stage'
import { Diagram } from './Diagram'
import './how.css'
import { Steps } from './Steps'
import { type CameraSetup, shotFrom, type Trace } from './trace'

/** The picture's shape. */
const ASPECT = 4 / 3

export interface HowACameraWorksProps extends CameraSetup {
  turn: boolean
}

/** It changes on every frame, so only what prints it subscribes. */
type Traces = StoreApi<Trace | null>

function LiveSteps({ traces }: { traces: Traces }) {
  const trace = useStore(traces)
  return <div className="how-sums">{trace && <Steps trace={trace} />}</div>
}

/** A ring at the pixel that the sums give. The dot inside it is the renderer's. */
function Ring({ traces }: { traces: Traces }) {
  const trace = useStore(traces)
  return (
    trace && !trace.clipped && <i className="how-ring" style={{ left: trace.pixel.x, top: trace.pixel.y }} />
  )
}

export function HowACameraWorks(props: HowACameraWorksProps) {
  const [traces] = useState<Traces>(() => createStore<Trace | null>(() => null))
  const picture = useRef<HTMLDivElement>(null)
  const shot = useMemo(
    () => shotFrom({ ...props, far: Math.max(props.far, props.near + 0.1) }, ASPECT),
    [props],
  )

  return (
    <div className="how">
      <Stage
        hint={[...hints.orbit, 'Controls move the camera']}
        scenery={null}
        overlay={
          <div ref={picture} className="how-picture" style={{ aspectRatio: ASPECT }}>
            <b>What the camera sees</b>
            <Ring traces={traces} />
          </div>
        }
      >
        <Diagram shot={shot} turn={props.turn} picture={picture} onTrace={traces.setState} />
        <OrbitCamera
          target={[0, 1.9, 0]}
          pivot={[0, 0, 0]}
          shoulder={4.6}
          distance={20}
          maxDistance={60}
          fov={32}
          yaw={2.4}
          pitch={-0.33}
        />
      </Stage>
      <LiveSteps traces={traces} />
    </div>
  )
}
