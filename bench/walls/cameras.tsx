import { CameraControls } from '@react-three/drei/core/CameraControls.js'
import { CameraCollider, createPlayerStore, OrbitCamera, type TurningCameraHandle } from 'r3f-game-cameras'
import { type ComponentRef, createRef } from 'react'
import { DoubleSide, Mesh, MeshBasicMaterial, type Object3D } from 'three'
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh'
import type { Case } from '../harness/frame-cost'
import { meshesIn } from '../levels/merged'
import { HEAD_HEIGHT, type Moment } from '../levels/walk'

const DISTANCE = 5

// The set-up that three-mesh-bvh documents, and the only one that reaches instances.
Mesh.prototype.raycast = acceleratedRaycast

export function orbitCamera(walk: Moment[], level?: Object3D): Case {
  const camera = createRef<TurningCameraHandle>()
  const player = createPlayerStore()
  return {
    element: (
      <>
        {level && (
          <CameraCollider>
            <primitive object={level} />
          </CameraCollider>
        )}
        <OrbitCamera
          ref={camera}
          target={player}
          distance={DISTANCE}
          pivot={[0, HEAD_HEIGHT, 0]}
          fov={60}
          near={0.1}
        />
      </>
    ),
    play(frame) {
      const { feet, yaw, pitch } = walk[frame % walk.length]
      if (frame % walk.length === 0) player.getState().teleport(feet)
      else player.getState().setPose(feet)
      camera.current!.look(yaw, pitch)
    },
  }
}

export function dreiControls(walk: Moment[], colliders: Mesh[] = []): Case {
  const controls = createRef<ComponentRef<typeof CameraControls>>()
  return {
    element: <CameraControls ref={controls} colliderMeshes={colliders} />,
    play(frame) {
      const { feet, yaw, pitch } = walk[frame % walk.length]
      const starting = frame % walk.length === 0
      if (starting) controls.current!.dollyTo(DISTANCE, false)
      controls.current!.moveTo(feet.x, feet.y + HEAD_HEIGHT, feet.z, !starting)
      controls.current!.rotateTo(yaw + Math.PI, pitch + Math.PI / 2, false)
    },
  }
}

/** The level's meshes with a BVH each. They get copies of the geometries, because building reorders an index. */
export function withOwnTrees(level: Object3D): Mesh[] {
  const copy = level.clone()
  copy.updateMatrixWorld()
  const meshes = meshesIn(copy)
  for (const [geometry, users] of groupByGeometry(meshes)) {
    const indexed = geometry.clone()
    indexed.boundsTree = new MeshBVH(indexed)
    for (const mesh of users) mesh.geometry = indexed
  }
  return meshes
}

function groupByGeometry(meshes: Mesh[]): Map<Mesh['geometry'], Mesh[]> {
  const groups = new Map(meshes.map(({ geometry }) => [geometry, [] as Mesh[]]))
  for (const mesh of meshes) groups.get(mesh.geometry)!.push(mesh)
  return groups
}

/** The fastest that a user can make drei's: one mesh, one BVH, and only the first hit. */
export function asOneMesh(merged: MeshBVH): Mesh[] {
  const mesh = new Mesh(merged.geometry, new MeshBasicMaterial({ side: DoubleSide }))
  mesh.geometry.boundsTree = merged
  mesh.raycast = (raycaster, hits) => {
    raycaster.firstHitOnly = true
    acceleratedRaycast.call(mesh, raycaster, hits)
    // Every `CameraControls` shares this raycaster.
    raycaster.firstHitOnly = false
  }
  return [mesh]
}
