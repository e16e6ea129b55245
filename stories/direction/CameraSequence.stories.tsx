import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  CameraSequence,
  type CameraSequenceProps,
  FixedShotCamera,
  OrbitCamera,
  RailCamera,
  type SequenceHandle,
} from 'r3f-game-cameras'
import { useEffect, useRef, useState } from 'react'
import { playground } from '../levels/Playground'
import { hints } from '../scene/hints'
import { Player } from '../scene/Player'
import { Stage } from '../scene/Stage'
import { type Controls, noControl, presets, range, toggle } from '../support/controls'
import { element, identifier } from '../support/snippet'
import { crane } from './levels/rails'
import { Actions } from './parts/Actions'
import { Crystal } from './parts/Crystal'
import { Letterbox } from './parts/Letterbox'

const commands = ['play', 'pause', 'resume', 'next', 'skip'] as const
const subtitles = ['A quiet day in the playground.', 'But what is that, under the arch?', 'Go and see.']

const flyIn = { path: crane, speed: 8 }
const reveal = { position: [2.5, 1, 7], lookAt: [0, 2, 13], fov: 45 } as const
const closeUp = {
  heading: 'player',
  yaw: 2.8,
  pitch: 0,
  distance: 3,
  fov: 40,
  inheritView: false,
  input: false,
} as const

function Cutscene(props: CameraSequenceProps) {
  const sequence = useRef<SequenceHandle>(null)
  const [step, setStep] = useState<number>()
  // A sequence that is switched off calls no `onEnd`.
  useEffect(() => {
    if (props.active === false) setStep(undefined)
  }, [props.active])
  const playing = step !== undefined

  return (
    <Stage
      hint={playing ? ['5 skips the cutscene'] : ['1 plays it again', ...hints.run, ...hints.orbit]}
      overlay={
        <>
          <Letterbox line={playing ? subtitles[step] : undefined} />
          <Actions choices={commands} onPress={(command) => sequence.current?.[command]()} />
        </>
      }
    >
      <Player solids={playground.solids} />
      <Crystal position={[0, 1.8, 13]} />
      <OrbitCamera />
      <CameraSequence {...props} ref={sequence} onStep={setStep} onEnd={() => setStep(undefined)}>
        <RailCamera {...flyIn} />
        <FixedShotCamera {...reveal} />
        <OrbitCamera {...closeUp} />
      </CameraSequence>
    </Stage>
  )
}

const steps = [
  element('RailCamera', flyIn),
  element('FixedShotCamera', reveal),
  element('OrbitCamera', closeUp),
].join('\n')

const snippet = (args: CameraSequenceProps) => `<OrbitCamera />
${element('CameraSequence', { ref: identifier('cutscene'), ...args }, steps)}

// Also pause(), resume(), next() and skip().
const end = await cutscene.current.play() // 'finished', 'skipped' or 'stopped'`

const controls: Controls<CameraSequenceProps> = {
  active: toggle,
  hold: presets(0.5, 2, 4, [2, 3, 1]),
  blend: range(0, 3, 0.05),
  loop: toggle,
  onStep: noControl,
  onEnd: noControl,
  ref: noControl,
  children: noControl,
}

/** A cutscene: a ride, a fixed shot and a close-up play in order, and then the game's camera has control again. */
const meta = {
  title: 'Direction/CameraSequence',
  component: CameraSequence,
  args: { blend: 1.2 },
  argTypes: controls,
  parameters: { snippet },
  render: (args) => <Cutscene {...args} />,
} satisfies Meta<typeof CameraSequence>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** For a title screen: it cuts from shot to shot until it is skipped. */
export const Looping: Story = { args: { loop: true, blend: 0, hold: [2, 3, 1] } }
