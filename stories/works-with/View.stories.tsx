import { View } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera } from 'r3f-game-cameras'
import { Vector3 } from 'three'
import { Playground, playground } from '../levels/Playground'
import { Daylight } from '../scene/Daylight'
import { Floor } from '../scene/Floor'
import { hints } from '../scene/hints'
import { palette } from '../scene/palette'
import { Player } from '../scene/Player'
import { Robot } from '../scene/Robot'
import { DebugSwitch } from '../support/DebugSwitch'
import { element } from '../support/snippet'
import { OwnCanvas } from './OwnCanvas'
import './works-with.css'

const standing = { velocity: new Vector3(), grounded: true }
const inspecting = { target: [0, 0.9, 0], pivot: [0, 0, 0], distance: 4.5, yaw: 2.7, fov: 40 } as const

const views = (
  <div className="views">
    <View id="game">
      <Daylight fog />
      <Floor />
      <Playground />
      <Player {...playground} />
      <OrbitCamera />
      <DebugSwitch />
    </View>
    <View id="wardrobe">
      <color attach="background" args={['#4a5875']} />
      <hemisphereLight args={['white', palette.stone, 2]} />
      <directionalLight position={[2, 4, 5]} intensity={1.4} />
      <Robot motion={standing} />
      <OrbitCamera {...inspecting} />
      <DebugSwitch />
    </View>
  </div>
)

const source = [`<Game />\n<OrbitCamera />`, `<Robot />\n${element('OrbitCamera', inspecting)}`]
  .map((children) => element('View', {}, children))
  .join('\n')

/** Each `View` has its own director, camera and input. Keys and pads go to the one that the pointer was last in. */
const meta = {
  title: 'Works with/drei View',
  parameters: { snippet: () => source, controls: { disable: true } },
  render: () => (
    <OwnCanvas hint={[...hints.run, 'Drag either view']} underlay={views} style={{ pointerEvents: 'none' }}>
      <View.Port />
    </OwnCanvas>
  ),
} satisfies Meta

export default meta

export const TwoViews: StoryObj = {}
