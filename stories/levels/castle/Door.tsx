import { useFrame } from '@react-three/fiber'
import { usePlayerStore } from 'r3f-game-cameras'
import { useRef } from 'react'
import { type Group, MathUtils } from 'three'
import { Blocks } from '../../scene/Blocks'
import type { Solid } from '../../scene/solids'
import { closedDoor } from './plan'

/** Nearer than the camera trails, so that the door shuts between it and the player. */
const OPENS_WITHIN = 2.4
const RATE = { opening: 9, closing: 2.5 }

/** Slides aside for the player, and moves `solid` with it. Nothing tells the camera. */
export function Door({ solid }: { solid: Solid }) {
  const group = useRef<Group>(null)
  useFrame((_, delta) => {
    if (!group.current) return
    const [x, , z] = closedDoor.centre
    const player = usePlayerStore.getState().position
    const open = Math.hypot(player.x - x, player.z - z) < OPENS_WITHIN
    const { position } = group.current
    position.x = MathUtils.damp(
      position.x,
      open ? 0.95 * solid.size[0] : 0,
      open ? RATE.opening : RATE.closing,
      delta,
    )
    solid.centre[0] = x + position.x
  })
  return (
    <group ref={group} name="door">
      <Blocks solids={[closedDoor]} />
    </group>
  )
}
