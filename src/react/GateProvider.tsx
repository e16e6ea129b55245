import { type ReactNode, useContext, useMemo } from 'react'
import type { Gate } from '../core/direction/gate.js'
import { GateContext } from './use-camera-rig.js'

/** Puts the cameras inside it behind one more gate. */
export function GateProvider({ gate, children }: { gate: Gate; children?: ReactNode }): ReactNode {
  const outer = useContext(GateContext)
  const gates = useMemo(() => [...outer, gate], [outer, gate])
  return <GateContext value={gates}>{children}</GateContext>
}
