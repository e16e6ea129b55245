import { KeyboardControls } from '@react-three/drei'
import { Physics, RigidBody } from '@react-three/rapier'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { TimeControl } from 'ecctrl/time'
import { OrbitCamera } from 'r3f-game-cameras'
import { Yard, yard } from '../levels/Yard'
import { hints } from '../scene/hints'
import { palette } from '../scene/palette'
import { Robot } from '../scene/Robot'
import { Stage } from '../scene/Stage'
import { toggle } from '../support/controls'
import { EcctrlCharacter } from './EcctrlCharacter'
import source from './EcctrlCharacter?raw'
import { keyMap, playerMotion, useSteering } from './steering'

function Hero() {
  return (
    <EcctrlCharacter steer={useSteering(yard.route)}>
      <Robot motion={playerMotion} color={palette.violet} />
    </EcctrlCharacter>
  )
}

/** ecctrl's floating capsule leans as it runs, and the horizon stays level. `PlayerTracker` goes at its feet. */
const meta = {
  title: 'Works with/ecctrl',
  args: { recenter: true },
  argTypes: { recenter: { ...toggle, description: 'Swings the camera round behind the running robot.' } },
  parameters: { snippet: () => source },
  render: (args) => (
    <KeyboardControls map={keyMap}>
      <Stage hint={[...hints.run, ...hints.orbit]} scenery={null}>
        {/* ecctrl pushes its body once a frame, so it needs one physics step a frame, and a longer one than this topples it. */}
        <Physics paused timeStep="vary">
          <TimeControl maxDelta={1 / 60} />
          {/* ecctrl stands only on colliders that have a body. */}
          <RigidBody type="fixed" colliders={false}>
            <Yard />
          </RigidBody>
          <Hero />
        </Physics>
        <OrbitCamera {...args} />
      </Stage>
    </KeyboardControls>
  ),
} satisfies Meta<{ recenter: boolean }>

export default meta

export const Character: StoryObj<typeof meta> = {}
