import { KeyboardControls } from '@react-three/drei'
import { Physics } from '@react-three/rapier'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera } from 'r3f-game-cameras'
import { Yard, yard } from '../levels/Yard'
import { hints } from '../scene/hints'
import { Robot } from '../scene/Robot'
import { Stage } from '../scene/Stage'
import { toggle } from '../support/controls'
import { RapierCharacter } from './RapierCharacter'
import source from './RapierCharacter?raw'
import { keyMap, playerMotion, useSteering } from './steering'

function Hero() {
  return (
    <RapierCharacter steer={useSteering(yard.route)}>
      <Robot motion={playerMotion} />
    </RapierCharacter>
  )
}

/**
 * Rapier's character controller moves the robot, drei's `KeyboardControls` steers it, and Rapier's colliders stop the
 * camera. `PlayerTracker` sits inside the `RigidBody`, so the camera follows the interpolated pose that is drawn.
 */
const meta = {
  title: 'Works with/Rapier',
  args: { recenter: true },
  argTypes: { recenter: { ...toggle, description: 'Swings the camera round behind the running robot.' } },
  parameters: { snippet: () => source },
  render: (args) => (
    <KeyboardControls map={keyMap}>
      <Stage hint={[...hints.run, ...hints.orbit]} scenery={null}>
        <Physics>
          <Yard />
          <Hero />
        </Physics>
        <OrbitCamera {...args} />
      </Stage>
    </KeyboardControls>
  ),
} satisfies Meta<{ recenter: boolean }>

export default meta

export const Character: StoryObj<typeof meta> = {}
