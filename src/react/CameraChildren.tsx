import { type ReactNode, useRef } from 'react'
import type { Group } from 'three'
import type { CameraHandle } from '../core/direction/virtual-camera.js'
import { RIDER } from '../core/stages/body-veil.js'
import { placeAtShot } from '../core/three-camera.js'
import { SLOT, useFrameSlot } from './frame-slots.js'
import { useViewport } from './viewport.js'

export interface CameraChildrenProps {
  camera: CameraHandle
  children?: ReactNode
}

function Rider({ camera, children }: CameraChildrenProps): ReactNode {
  const { director } = useViewport()
  const group = useRef<Group>(null)
  useFrameSlot(SLOT.riders, () => {
    if (!group.current) return
    group.current.visible = director.live === camera
    if (group.current.visible) placeAtShot(director.shot, group.current)
  })
  return (
    <group ref={group} userData={{ [RIDER]: true, cameraCollider: 'ignore' }}>
      {children}
    </group>
  )
}

/** Carries its children on the final camera while `camera` is live, and hides them otherwise. */
export function CameraChildren(props: CameraChildrenProps): ReactNode {
  return props.children ? <Rider {...props} /> : null
}
