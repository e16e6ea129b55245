import { type ReactNode, useState } from 'react'
import { Vector3 } from 'three'
import { type Body, type Drive, moveBody } from './motor'
import type { Solid } from './solids'
import { useGameFrame } from './useGameFrame'

export interface CharacterProps {
  body: Body
  solids?: readonly Solid[]
  /** Decides, on every frame, what the body is asked to do. */
  think(drive: Drive, dt: number): void
  name?: string
  children?: ReactNode
}

/** Moves a body among solids, and carries its children with it. */
export function Character({ body, solids = [], think, name = '', children }: CharacterProps) {
  const [drive] = useState<Drive>(() => ({ velocity: new Vector3(), jump: false }))
  useGameFrame((dt) => {
    think(drive, dt)
    moveBody(body, drive, solids, dt)
    body.object.rotation.y = body.heading
  })
  return (
    <primitive object={body.object} name={name}>
      {children}
    </primitive>
  )
}
