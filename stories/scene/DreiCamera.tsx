import { CameraControls } from '@react-three/drei'
import { useFrame, useThree } from '@react-three/fiber'
import { usePlayerStore } from 'r3f-game-cameras'
import { type RefObject, useEffect, useRef, useState } from 'react'
import { MathUtils, Mesh, type Object3D, PerspectiveCamera, Vector3 } from 'three'

interface DreiCameraProps {
  /** Its meshes become `colliderMeshes`. */
  walls: RefObject<Object3D | null>
  distance: number
  pivotHeight: number
  fov: number
  recenter: { distance: number; delay: number }
}

/** drei's `CameraControls` as a third-person camera, set up to match an `OrbitCamera`. */
export function DreiCamera({ walls, distance, pivotHeight, fov, recenter }: DreiCameraProps) {
  const ref = useRef<CameraControls>(null)
  const camera = useThree((state) => state.camera)
  const idleTime = useRef(Infinity)
  // Read now, because the controls turn the camera to the origin as they are made.
  const [firstView] = useState(() => camera.getWorldDirection(new Vector3()))

  useEffect(() => {
    const controls = ref.current
    if (!controls || !(camera instanceof PerspectiveCamera)) return
    Object.assign(camera, { fov }).updateProjectionMatrix()
    controls.colliderMeshes = []
    walls.current?.traverse((object) => object instanceof Mesh && controls.colliderMeshes.push(object))
    const head = usePlayerStore.getState().position.clone()
    head.y += pivotHeight
    const eye = head.clone().addScaledVector(firstView, -1)
    controls.setLookAt(eye.x, eye.y, eye.z, head.x, head.y, head.z)
  }, [camera, walls, firstView, pivotHeight, fov])

  useEffect(() => {
    ref.current?.dollyTo(distance)
  }, [camera, distance])

  useFrame((_, delta) => {
    const controls = ref.current
    if (!controls) return
    const { position, velocity } = usePlayerStore.getState()
    controls.moveTo(position.x, position.y + pivotHeight, position.z, true)

    idleTime.current = controls.currentAction ? 0 : idleTime.current + delta
    if (idleTime.current < recenter.delay) return
    const behind = Math.atan2(-velocity.x, -velocity.z)
    const turn = MathUtils.euclideanModulo(behind - controls.azimuthAngle + Math.PI, 2 * Math.PI) - Math.PI
    const covered = Math.hypot(velocity.x, velocity.z) * delta
    if (Math.abs(turn) < 2.2) controls.azimuthAngle += turn * (1 - Math.exp(-covered / recenter.distance))
  })

  return <CameraControls ref={ref} smoothTime={0.1} minDistance={1} maxDistance={20} />
}
