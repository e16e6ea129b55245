import { type ReactNode, useLayoutEffect, useState } from 'react'
import { Group } from 'three'
import { Colliders } from '../collision/colliders.js'
import { FADED_OPACITY, Fades } from '../collision/fades.js'
import { between, boolean, feature, readProps } from '../core/props.js'
import { useViewport } from './viewport.js'

export interface CameraColliderProps {
  /** Fades the meshes that hide the player, instead of stopping the camera: for foliage, railings and roofs. @default false */
  fade?: boolean | { opacity?: number }
  /** Leaves these meshes out of an enclosing collider. @default false */
  ignore?: boolean
  children?: ReactNode
}

const colliderProps = {
  fade: feature(false, { opacity: between(FADED_OPACITY, 0, 1) }),
  ignore: boolean(false),
}

/** Its descendants' meshes stop cameras, visible or not, wherever they move. The nearest collider decides how. */
export function CameraCollider({ children, ...props }: CameraColliderProps): ReactNode {
  const { host } = useViewport()
  const { fade, ignore } = readProps(colliderProps, props, 'CameraCollider: ')
  const mark = ignore ? 'ignore' : fade ? fade.opacity : 'block'
  const [root] = useState(() => new Group())

  useLayoutEffect(() => {
    root.userData.cameraCollider = mark
    const colliders = host.director.stage(Colliders)
    host.equip = (director) => {
      const fades = director.stage(Fades)
      fades.colliders = colliders
      fades.shared = director !== host.director
    }
    host.equip(host.director)
    return colliders.add(root)
  }, [host, root, mark])
  return <primitive object={root}>{children}</primitive>
}
