import { type ReactNode, useLayoutEffect, useState } from 'react'
import { Group } from 'three'
import { Zone, ZoneMap } from '../core/direction/zones.js'
import {
  nonNegative,
  optional,
  positive,
  readProps,
  reject,
  vector3,
  type Vector3Prop,
} from '../core/props.js'
import { type TargetProp, targetProp } from '../core/target-source.js'
import { GateProvider } from './GateProvider.js'
import { usePlayerStores } from './PlayerProvider.js'
import { useWake } from './use-wake.js'
import { useViewport } from './viewport.js'

export interface CameraZoneProps {
  /** The middle of the zone. @default [0, 0, 0] */
  position?: Vector3Prop
  /** Euler angles, in radians. @default [0, 0, 0] */
  rotation?: Vector3Prop
  /** The box's width, height and depth. @default [10, 10, 10] */
  size?: Vector3Prop
  /** Makes the zone a sphere instead. */
  radius?: number
  /** Metres that the player must go past the border to leave, so that standing on it does not flicker. @default 0.3 */
  margin?: number
  /** Who has to be inside. By default, the player. */
  target?: TargetProp
  /** The cameras to make active. The zone does not move them. */
  children?: ReactNode
}

const zoneProps = {
  position: vector3([0, 0, 0]),
  rotation: vector3([0, 0, 0]),
  size: vector3([10, 10, 10]),
  radius: optional(positive()),
  margin: nonNegative(0.3),
  target: targetProp,
}

/** Makes the cameras inside it active while the player is in a box or a sphere. */
export function CameraZone({ children, ...props }: CameraZoneProps): ReactNode {
  const { director } = useViewport()
  const { player } = usePlayerStores()
  const { target = player } = props
  const { position, rotation, ...shape } = readProps(zoneProps, { ...props, target }, 'CameraZone: ')
  if (Math.min(...shape.size) <= 0) reject('CameraZone: size', props.size, 'above 0 on every axis')

  const map = director.stage(ZoneMap)
  const [zone] = useState(() => new Zone(map, new Group(), shape))
  useLayoutEffect(() => map.add(zone), [map, zone])
  useLayoutEffect(() => {
    zone.anchor.position.copy(position)
    zone.anchor.rotation.setFromVector3(rotation)
    zone.shape = shape
    map.refresh()
  })
  useWake(director, () => [shape.target])

  return (
    <>
      <primitive object={zone.anchor} />
      <GateProvider gate={zone}>{children}</GateProvider>
    </>
  )
}
