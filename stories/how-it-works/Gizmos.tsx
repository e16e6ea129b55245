import { Html, Line } from '@react-three/drei'
import { AfterCamera } from 'r3f-game-cameras'
import { screenToWorld, type Shot } from 'r3f-game-cameras/core'
import { DoubleSide, Vector3, type Vector3Tuple } from 'three'
import { palette } from '../scene/palette'
import { Connected } from '../works-with/Connected'

const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]

const AXES: [tip: Vector3Tuple, color: string][] = [
  [[1, 0, 0], '#e5484d'],
  [[0, 1, 0], '#2f9e44'],
  [[0, 0, 1], '#2f6fed'],
]

export function Label({ at, children }: { at: Vector3 | Vector3Tuple; children: string }) {
  return (
    <Connected>
      <AfterCamera>
        <Html
          position={at}
          center
          zIndexRange={[0, 0]}
          className="how-label"
          wrapperClass="how-label-wrapper"
        >
          {children}
        </Html>
      </AfterCamera>
    </Connected>
  )
}

/** The axes of a space: X is red, Y green and Z blue. */
export function Axes({ length }: { length: number }) {
  return (
    <group scale={length}>
      {AXES.map(([tip, color]) => (
        <Line
          key={color}
          points={[[0, 0, 0], tip]}
          color={color}
          lineWidth={3}
          depthTest={false}
          renderOrder={1}
        />
      ))}
    </group>
  )
}

function Plane({ corners, opacity }: { corners: Vector3[]; opacity: number }) {
  const positions = new Float32Array([0, 1, 2, 0, 2, 3].flatMap((index) => corners[index].toArray()))
  return (
    <>
      <Line points={[...corners, corners[0]]} color={palette.ink} lineWidth={2} />
      <mesh frustumCulled={false}>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[positions, 3]} />
        </bufferGeometry>
        <meshBasicMaterial
          color={palette.amber}
          side={DoubleSide}
          transparent
          opacity={opacity}
          depthWrite={false}
        />
      </mesh>
    </>
  )
}

/** A shot from outside: the camera, its axes, and the part of the world that it keeps. */
export function Frustum({ shot }: { shot: Shot }) {
  const at = (x: number, y: number, z: number) => screenToWorld(shot, { x, y, z })
  const [eye, near, far] = [0, shot.lens.near, shot.lens.far].map((z) => SQUARE.map(([x, y]) => at(x, y, z)))
  const join = (from: Vector3[], to: Vector3[]) => from.flatMap((corner, index) => [corner, to[index]])
  return (
    <>
      <Line segments points={join(eye, near)} color="#8793a8" lineWidth={1} />
      <Line segments points={join(near, far)} color={palette.ink} lineWidth={1.5} />
      <Plane corners={near} opacity={0.5} />
      <Plane corners={far} opacity={0.18} />
      <Label at={at(0, 1, shot.lens.near).add(new Vector3(0, 0.45, 0))}>near</Label>
      <Label at={at(0, 1, shot.lens.far)}>far</Label>
      <group position={shot.position} quaternion={shot.quaternion}>
        <mesh position-z={0.6}>
          <boxGeometry args={[0.55, 0.55, 0.7]} />
          <meshLambertMaterial color="#4a5875" />
        </mesh>
        <mesh position-z={0.13} rotation-x={Math.PI / 2}>
          <cylinderGeometry args={[0.15, 0.22, 0.26, 16]} />
          <meshLambertMaterial color={palette.ink} />
        </mesh>
        <Axes length={1.3} />
        <Label at={[0, -0.8, 0.6]}>view</Label>
      </group>
    </>
  )
}
