import {
  CapsuleCollider,
  Physics,
  type RapierRigidBody,
  RigidBody,
  useBeforePhysicsStep,
} from '@react-three/rapier'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, usePlayerStore } from 'r3f-game-cameras'
import { useRef } from 'react'
import { Yard, yard } from './levels/Yard'
import { useRapierObstacles } from './physics/useRapierObstacles'
import hookSource from './physics/useRapierObstacles?raw'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { Stage } from './scene/Stage'
import { range, toggle } from './support/controls'

/** The robot as Rapier sees it. The camera's sweeps start inside this capsule, so they must skip it. */
function PlayerBody() {
  const body = useRef<RapierRigidBody>(null)
  useBeforePhysicsStep(() => body.current?.setNextKinematicTranslation(usePlayerStore.getState().position))
  useRapierObstacles(body)
  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false}>
      <CapsuleCollider args={[0.55, 0.35]} position={[0, 0.9, 0]} />
    </RigidBody>
  )
}

interface Args {
  distance: number
  collide: boolean
}

/**
 * A game with a physics engine needs no `CameraCollider`. `Obstacles` has one method, which here is Rapier's shape
 * cast. The camera passes through the pale sensor, and stops at everything else.
 */
const meta = {
  title: 'Walls/Rapier',
  args: { distance: 5, collide: true },
  argTypes: {
    distance: { ...range(1, 12, 0.1), description: 'Metres from the pivot, where walls allow.' },
    collide: { ...toggle, description: 'Any camera ignores obstacles when this is false.' },
  },
  parameters: { snippet: () => hookSource },
  render: (args) => (
    <Stage hint={[...hints.run, ...hints.orbit]} scenery={null}>
      <Player {...yard} />
      <Physics>
        <Yard />
        <PlayerBody />
      </Physics>
      <OrbitCamera recenter {...args} />
    </Stage>
  ),
} satisfies Meta<Args>

export default meta

export const ShapeCast: StoryObj<typeof meta> = {}
