import { GroupCamera } from 'r3f-game-cameras'
import type { Object3D } from 'three'

/** `fighters` are those still in the ring, and may change at any time. */
export function ArenaCamera({ fighters }: { fighters: Object3D[] }) {
  // A light pull from the middle of the ring keeps some of it in view.
  const ring = { point: [0, 3, 0], radius: 1, weight: 0.5 } as const
  return (
    <GroupCamera
      targets={[...fighters, ring]}
      pitch={-0.45}
      fov={35}
      minDistance={11}
      padding={0.25}
      smoothTime={0.35}
      input={false}
    />
  )
}
