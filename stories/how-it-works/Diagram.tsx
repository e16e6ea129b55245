import { Line } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { applyShot, screenToWorld, type Shot, worldToScreen } from 'r3f-game-cameras/core'
import { type ComponentRef, type RefObject, useMemo, useRef } from 'react'
import { type Group, OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { Tree } from '../scene/Tree'
import { Axes, Frustum, Label } from './Gizmos'
import { Dot, House, VERTEX, VERTEX_COLOR } from './House'
import { type Trace, traceVertex } from './trace'

/** The house swings to and fro, in radians, so that the vertex stays in sight. */
const SWING = { middle: -1.6, reach: 0.7, rate: 0.5 }
const HOUSE_AT = [3, 0, 0.5] as const
/** Each frame replaces these. */
const RAY_ENDS = [new Vector3(), new Vector3()]

interface DiagramProps {
  shot: Shot
  turn: boolean
  /** The element that the camera's own picture is drawn under. */
  picture: RefObject<HTMLElement | null>
  onTrace(trace: Trace): void
}

/** Draws the scene twice: from outside, with the camera in it, and through the camera. */
export function Diagram({ shot, turn, picture, onTrace }: DiagramProps) {
  const house = useRef<Group>(null)
  const gizmos = useRef<Group>(null)
  const houseAxes = useRef<Group>(null)
  const image = useRef<Group>(null)
  const ray = useRef<ComponentRef<typeof Line>>(null)
  const time = useRef(0)
  const camera = useMemo(() => {
    const camera = shot.lens.orthographic ? new OrthographicCamera() : new PerspectiveCamera()
    applyShot(shot, camera)
    return camera
  }, [shot])

  useFrame((_, delta) => {
    if (!house.current || !picture.current) return
    if (turn) time.current += delta
    house.current.rotation.y = SWING.middle + SWING.reach * Math.sin(SWING.rate * time.current)
    house.current.updateMatrixWorld()
    houseAxes.current?.rotation.copy(house.current.rotation)
    const size = new Vector2(picture.current.clientWidth, picture.current.clientHeight)
    const trace = traceVertex(VERTEX, house.current.matrixWorld.clone(), shot, size)
    onTrace(trace)

    // The line of sight, and where it crosses the near plane.
    const screen = worldToScreen(shot, trace.inWorld)
    const [eye, onNear] = [0, shot.lens.near].map((z) => screenToWorld(shot, screen.clone().setZ(z)))
    const ends = ray.current?.geometry.attributes
    if (ends) {
      ends.instanceStart.setXYZ(0, eye.x, eye.y, eye.z)
      ends.instanceEnd.setXYZ(0, trace.inWorld.x, trace.inWorld.y, trace.inWorld.z)
      ends.instanceStart.needsUpdate = true
    }
    image.current?.position.copy(onNear)
    image.current?.scale.setScalar(trace.clipped ? 0 : 1)
  })

  useFrame((state) => {
    const { gl, scene, size } = state
    if (!gizmos.current || !picture.current) return
    gl.render(scene, state.camera)

    const { offsetLeft, offsetTop, clientWidth, clientHeight } = picture.current
    // WebGL counts up from the bottom of the drawing buffer, whose height is `size.height` rounded down.
    const height = gl.domElement.height / gl.getPixelRatio()
    const area = [offsetLeft, height - offsetTop - clientHeight, clientWidth, clientHeight] as const
    gizmos.current.visible = false
    gl.setViewport(...area)
    gl.setScissor(...area)
    gl.setScissorTest(true)
    gl.render(scene, camera)
    gizmos.current.visible = true
    gl.setScissorTest(false)
    gl.setViewport(0, 0, size.width, size.height)
  }, 1)

  return (
    <>
      <group ref={house} position={HOUSE_AT}>
        <House />
      </group>
      <Tree position={[4.6, 0, -2.4]} scale={0.7} />
      <Tree position={[5, 0, 2.6]} scale={0.55} />
      <group ref={gizmos}>
        <Frustum shot={shot} />
        <Axes length={1.3} />
        <Label at={[-1.2, 0, 0.4]}>world</Label>
        <group ref={houseAxes} position={HOUSE_AT}>
          <Axes length={1.6} />
        </group>
        <Label at={[HOUSE_AT[0], 0, HOUSE_AT[2] + 2.4]}>model</Label>
        <Line ref={ray} points={RAY_ENDS} color={VERTEX_COLOR} lineWidth={1.5} frustumCulled={false} />
        <group ref={image}>
          <Dot radius={0.07} />
        </group>
      </group>
    </>
  )
}
