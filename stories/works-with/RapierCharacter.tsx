import {
  CapsuleCollider,
  type RapierRigidBody,
  RigidBody,
  useBeforePhysicsStep,
  useRapier,
} from '@react-three/rapier'
import { PlayerTracker, usePlayerStore } from 'r3f-game-cameras'
import { type ReactNode, useEffect, useRef } from 'react'
import { Quaternion, Vector3 } from 'three'
import { useRapierObstacles } from '../physics/useRapierObstacles'
import type { Drive } from '../scene/motor'

const GRAVITY = 22
const JUMP_SPEED = 8
/** Radians a second. */
const TURN_RATE = 10
const UP = new Vector3(0, 1, 0)

const move = new Vector3()
const facing = new Quaternion()
const wanted = new Quaternion()

type Controller = ReturnType<ReturnType<typeof useRapier>['world']['createCharacterController']>

/** A capsule on Rapier's character controller. The body's origin is at its feet. */
export function RapierCharacter({ steer, children }: { steer(dt: number): Drive; children?: ReactNode }) {
  const { world, rapier } = useRapier()
  const bodyRef = useRef<RapierRigidBody>(null)
  const controllerRef = useRef<Controller>(null)
  const rise = useRef(0)
  useRapierObstacles(bodyRef)

  useEffect(() => {
    const controller = (controllerRef.current = world.createCharacterController(0.02))
    return () => {
      controllerRef.current = null
      world.removeCharacterController(controller)
    }
  }, [world])

  useBeforePhysicsStep(({ timestep }) => {
    const [body, controller] = [bodyRef.current, controllerRef.current]
    if (!body || !controller) return
    const { velocity, jump } = steer(timestep)
    if (controller.computedGrounded() && rise.current <= 0) rise.current = jump ? JUMP_SPEED : 0
    rise.current -= GRAVITY * timestep
    move.copy(velocity).setY(rise.current).multiplyScalar(timestep)
    // Crates do not stop it: a kinematic body pushes them aside.
    const { EXCLUDE_SENSORS, EXCLUDE_DYNAMIC } = rapier.QueryFilterFlags
    controller.computeColliderMovement(body.collider(0), move, EXCLUDE_SENSORS | EXCLUDE_DYNAMIC)
    body.setNextKinematicTranslation(move.copy(body.translation()).add(controller.computedMovement()))
    usePlayerStore.getState().setGrounded(controller.computedGrounded())

    if (velocity.lengthSq() === 0) return
    const { x, y, z, w } = body.rotation()
    wanted.setFromAxisAngle(UP, Math.atan2(velocity.x, velocity.z))
    body.setNextKinematicRotation(facing.set(x, y, z, w).rotateTowards(wanted, TURN_RATE * timestep))
  })

  return (
    <RigidBody ref={bodyRef} type="kinematicPosition" colliders={false} position={[0, 0.05, 0]}>
      <CapsuleCollider args={[0.55, 0.35]} position={[0, 0.9, 0]} />
      <PlayerTracker>{children}</PlayerTracker>
    </RigidBody>
  )
}
