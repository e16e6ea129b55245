import { Html } from '@react-three/drei'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { AfterCamera, OrbitCamera } from 'r3f-game-cameras'
import { Fragment } from 'react'
import type { Vector3Tuple } from 'three'
import { playground } from '../levels/Playground'
import { hints } from '../scene/hints'
import { palette } from '../scene/palette'
import { Player } from '../scene/Player'
import { Stage } from '../scene/Stage'
import { toggle } from '../support/controls'
import { element } from '../support/snippet'
import { Connected } from './Connected'
import './works-with.css'

const PIN_HEIGHT = 0.5

const places: Record<string, Vector3Tuple> = {
  Crate: [4, 1.5, 3],
  Arch: [0, 4.7, 13],
  Lookout: [-7, 1.7, 10],
  Depot: [11, 2.5, 9],
  Well: [-3.5, 1.5, -2.5],
}

/** A label on a pin. The canvas draws the pin and the browser draws the label, so any lag between them shows. */
function Sign({ name }: { name: string }) {
  return (
    <group name={name} position={places[name]}>
      <mesh position-y={-PIN_HEIGHT / 2} rotation-x={Math.PI}>
        <coneGeometry args={[0.12, PIN_HEIGHT]} />
        <meshBasicMaterial color={palette.ink} />
      </mesh>
      <Html className="name-tag" zIndexRange={[0, 0]}>
        {name}
      </Html>
    </group>
  )
}

interface Args {
  afterCamera: boolean
}

const label = element('Html', { position: [4, 1.5, 3] }, 'Crate')

/** drei's `Html` reads the camera in `useFrame`, before it has moved. Inside `AfterCamera`, labels hold on to their pins. */
const meta = {
  title: 'Works with/drei Html',
  args: { afterCamera: true },
  argTypes: {
    afterCamera: { ...toggle, description: 'Switch it off and drag, to see the labels trail by a frame.' },
  },
  parameters: {
    snippet: ({ afterCamera }: Args) => (afterCamera ? element('AfterCamera', {}, label) : label),
  },
  render: ({ afterCamera }) => {
    const Wrapper = afterCamera ? AfterCamera : Fragment
    return (
      <Stage hint={[...hints.run, ...hints.orbit]}>
        <Player {...playground} />
        <Connected>
          <Wrapper>
            {Object.keys(places).map((name) => (
              <Sign key={name} name={name} />
            ))}
          </Wrapper>
        </Connected>
        <OrbitCamera distance={8} pitch={-0.2} />
      </Stage>
    )
  },
} satisfies Meta<Args>

export default meta

export const Labels: StoryObj<typeof meta> = {}
