import { RoundedBox } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { type ReactNode, useRef, useState } from 'react'
import type { Group, Vector3Tuple } from 'three'
import { palette } from './palette'
import { RobotAnimator, type RobotMotion } from './robotPose'

interface PartProps {
  at: Vector3Tuple
  color: string
}

function Panel({ at, size, color }: PartProps & { size: Vector3Tuple }) {
  const radius = Math.min(...size) * 0.3
  return (
    <RoundedBox position={at} args={size} radius={radius} smoothness={2} bevelSegments={2} castShadow>
      <meshLambertMaterial color={color} />
    </RoundedBox>
  )
}

function Capsule({
  at,
  radius,
  length = 0,
  color,
  lit,
}: PartProps & { radius: number; length?: number; lit?: boolean }) {
  return (
    <mesh position={at} castShadow={!lit}>
      <capsuleGeometry args={[radius, length, 4, 12]} />
      {lit ? <meshBasicMaterial color={color} /> : <meshLambertMaterial color={color} />}
    </mesh>
  )
}

function Head({ color }: { color: string }) {
  return (
    <group name="head" position-y={1.26}>
      <Panel at={[0, 0.22, 0]} size={[0.6, 0.44, 0.48]} color={palette.shell} />
      <Panel at={[0, 0.22, 0.19]} size={[0.46, 0.27, 0.14]} color={palette.ink} />
      <Panel at={[0, 0.42, -0.02]} size={[0.42, 0.09, 0.34]} color={color} />
      <group name="eyes" position={[0, 0.23, 0.245]}>
        <Capsule at={[0.1, 0, 0]} radius={0.038} length={0.05} color={palette.glow} lit />
        <Capsule at={[-0.1, 0, 0]} radius={0.038} length={0.05} color={palette.glow} lit />
      </group>
      <Capsule at={[0.29, 0.22, 0]} radius={0.08} color={color} />
      <Capsule at={[-0.29, 0.22, 0]} radius={0.08} color={color} />
      <group name="antenna" position-y={0.43}>
        <Capsule at={[0, 0.05, 0]} radius={0.012} length={0.1} color={palette.ink} />
        <Capsule at={[0, 0.13, 0]} radius={0.04} color={palette.amber} />
      </group>
    </group>
  )
}

interface LimbProps {
  name: string
  x: number
  color: string
}

function Arm({ name, x, color, children }: LimbProps & { children?: ReactNode }) {
  return (
    <group name={name} position={[x, 1.1, 0]}>
      <Capsule at={[0, 0, 0]} radius={0.09} color={palette.shell} />
      <Capsule at={[0, -0.2, 0]} radius={0.05} length={0.3} color={palette.ink} />
      <Capsule at={[0, -0.39, 0]} radius={0.085} length={0.07} color={color} />
      <group position-y={-0.42}>{children}</group>
    </group>
  )
}

function Leg({ name, x, color }: LimbProps) {
  return (
    <group name={name} position={[x, 0.64, 0]}>
      <Capsule at={[0, -0.15, 0]} radius={0.06} length={0.3} color={palette.ink} />
      <Capsule at={[0, -0.41, 0]} radius={0.09} length={0.14} color={palette.shell} />
      <Panel at={[0, -0.57, 0.05]} size={[0.21, 0.14, 0.33]} color={color} />
    </group>
  )
}

interface RobotProps {
  motion: RobotMotion
  color?: string
  /** Held in the right hand, whose arm points along -Y. */
  children?: ReactNode
}

/** A robot 1.8 m tall with its feet at the origin, facing +Z. `motion` is read on every frame. */
export function Robot({ motion, color = palette.coral, children }: RobotProps) {
  const robot = useRef<Group>(null)
  const [animator] = useState(() => new RobotAnimator())
  useFrame((_, delta) => {
    if (robot.current) animator.update(robot.current, motion, delta)
  })

  return (
    <group ref={robot} name="robot">
      <group name="torso">
        <Head color={color} />
        <Capsule at={[0, 1.22, 0]} radius={0.09} color={palette.ink} />
        <Panel at={[0, 0.91, 0]} size={[0.54, 0.6, 0.4]} color={color} />
        <Panel at={[0, 0.94, 0.19]} size={[0.3, 0.26, 0.07]} color={palette.shell} />
        <Capsule at={[0, 0.95, 0.2]} radius={0.055} color={palette.glow} lit />
        <Capsule at={[0.1, 0.95, -0.25]} radius={0.09} length={0.22} color={palette.teal} />
        <Capsule at={[-0.1, 0.95, -0.25]} radius={0.09} length={0.22} color={palette.teal} />
        <Arm name="leftArm" x={0.33} color={color} />
        <Arm name="rightArm" x={-0.33} color={color}>
          {children}
        </Arm>
      </group>
      <Leg name="leftLeg" x={0.14} color={color} />
      <Leg name="rightLeg" x={-0.14} color={color} />
    </group>
  )
}
