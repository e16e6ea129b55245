import { type ThreeElements, useThree } from '@react-three/fiber'
import { type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useMemo, useState } from 'react'
import { Group } from 'three'
import type { PoseBuffer } from '../core/pose-buffer.js'
import { BodyPublisher } from '../stores/body-publisher.js'
import type { PlayerStore } from '../stores/player.js'
import { SLOT, useFrameSlot } from './frame-slots.js'
import { usePlayerStores } from './PlayerProvider.js'

export interface PlayerTrackerProps extends Omit<ThreeElements['group'], 'ref' | 'args'> {
  /** Where to publish. By default, the player store. */
  player?: PlayerStore
  /** Moves the group along the poses of a fixed-rate game loop. */
  poses?: PoseBuffer
  ref?: Ref<Group>
}

/** A group that publishes its world pose just before the cameras run. Its children are the player's body. */
export function PlayerTracker({ player, poses, ref, ...props }: PlayerTrackerProps): ReactNode {
  const stores = usePlayerStores()
  const target = player ?? stores.player
  const invalidate = useThree((state) => state.invalidate)
  const [body] = useState(() => Object.assign(new Group(), { userData: { cameraCollider: 'ignore' } }))
  const publisher = useMemo(() => new BodyPublisher(target), [target])

  useImperativeHandle(ref, () => body, [body])
  useLayoutEffect(() => {
    target.setState({ body })
    return () => {
      if (target.getState().body === body) target.setState({ body: null })
    }
  }, [target, body])
  useLayoutEffect(() => {
    if (!poses) return
    poses.onPush = invalidate
    return () => (poses.onPush = undefined)
  }, [poses, invalidate])

  useFrameSlot(SLOT.player, (_, delta) => {
    const playing = poses?.play(delta, body)
    if (publisher.publish(body, delta) || playing) invalidate()
  })
  return <primitive object={body} {...props} />
}
