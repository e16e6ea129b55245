import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  type UseCameraShakeOptions,
  FirstPersonCamera,
  FixedShotCamera,
  OrbitCamera,
  Ortho2DCamera,
  type ShakeProps,
  useCameraShake,
} from 'r3f-game-cameras'
import { type Ref, useImperativeHandle, useRef } from 'react'
import type { Vector3Tuple } from 'three'
import { playground } from '../levels/Playground'
import { SideScroller, sideScroller } from '../levels/SideScroller'
import { hints } from '../scene/hints'
import { Player } from '../scene/Player'
import { Scanner } from '../scene/Scanner'
import { strafe } from '../scene/schemes'
import { Stage, type StageProps } from '../scene/Stage'
import { type Controls, presets, range } from '../support/controls'
import { valueSource } from '../support/snippet'
import { Actions } from './parts/Actions'
import { Stomper } from './parts/Stomper'

interface Args extends ShakeProps, UseCameraShakeOptions {
  strength: number
  source?: Vector3Tuple
}

const actions = ['shake'] as const

/** The game's side. A `source` is drawn as a weight, which shakes the camera whenever it lands. */
function Shaker({ strength, handheld, ref, ...options }: Args & { ref: Ref<() => void> }) {
  const shake = useCameraShake({ handheld })
  const strike = () => shake(strength, options)
  useImperativeHandle(ref, () => strike)
  return options.source && <Stomper position={options.source} reach={options.radius ?? 30} onLand={strike} />
}

function ShakyStage({ args, hint, children, ...stage }: StageProps & { args: Args }) {
  const strike = useRef<() => void>(null)
  return (
    <Stage
      {...stage}
      hint={['1 shake', ...hint]}
      overlay={<Actions choices={actions} onPress={() => strike.current?.()} />}
    >
      {children}
      <Shaker {...args} ref={strike} />
    </Stage>
  )
}

function snippet({ strength, handheld, ...options }: Args): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  const call = given.length ? `${strength}, ${valueSource(Object.fromEntries(given))}` : strength
  return `const shake = useCameraShake(${handheld ? valueSource({ handheld }) : ''})\n\nconst onHit = () => shake(${call})`
}

const controls: Controls<Args> = {
  strength: { ...range(0, 1, 0.05), description: 'From 0 to 1. Shakes in a row add up.' },
  duration: {
    ...range(0.05, 3, 0.05),
    description: 'Seconds to die away. By default 0.8, or 0.35 for a kick.',
  },
  frequency: { ...range(1, 40, 1), description: 'Swings a second. By default 18.' },
  seed: { ...range(0, 20, 1), description: 'Picks another pattern of noise.' },
  kick: {
    ...presets([0, 1, 1], [1, 0, 0], [0, -1, 0]),
    description: 'One push instead of noise: rightwards, upwards and backwards.',
  },
  source: { ...presets([3, 0, 8], [-3, 0, 1]), description: 'Where in the world it comes from.' },
  radius: {
    ...range(2, 40, 1),
    description: 'Metres from `source` at which nothing is left. By default 30.',
  },
  handheld: { ...range(0, 2, 0.05), description: 'Steady noise, for as long as the hook is mounted.' },
}

/**
 * `useCameraShake` shakes whichever camera is live, and leaves nothing behind. Press 1 several times quickly: the
 * shakes add up. Nothing shakes if your system asks for reduced motion.
 */
const meta = {
  title: 'Direction/Shake',
  args: { strength: 0.7 },
  argTypes: controls,
  parameters: { snippet },
  render: (args) => (
    <ShakyStage args={args} hint={[...hints.run, ...hints.orbit]}>
      <Player {...playground} />
      <OrbitCamera />
    </ShakyStage>
  ),
} satisfies Meta<Args>

export default meta
type Story = StoryObj<Args>

export const Trauma: Story = {}

/** Recoil: one push up and back. The aim is where it was once the kick has died away. */
export const Kick: Story = {
  args: { strength: 1, kick: [0, 1, 1] },
  render: (args) => (
    <ShakyStage args={args} hint={[...hints.run, ...hints.mouseLook]}>
      <Player {...playground} scheme={strafe} />
      <FirstPersonCamera>
        <Scanner position={[0.28, -0.2, -0.55]} />
      </FirstPersonCamera>
    </ShakyStage>
  ),
}

/** The nearer the robot is to the weight, the harder the shake. Beyond the ripple there is none. */
export const Source: Story = { args: { strength: 1, source: [3, 0, 8], radius: 16 } }

/** A slow drift, as of a camera held by hand. It moves the picture as far through a long lens as through a wide one. */
export const Handheld: Story = {
  args: { handheld: 1 },
  render: (args) => (
    <ShakyStage args={args} hint={hints.run}>
      <Player {...playground} />
      <FixedShotCamera position={[7, 1.8, -7]} fov={30} />
    </ShakyStage>
  ),
}

/** An orthographic view slides, and does not turn. */
export const SideOn: Story = {
  name: 'In 2D',
  render: (args) => (
    <ShakyStage args={args} hint={hints.sideOn} scenery={<SideScroller />} floor={false} fog={false}>
      <Player {...sideScroller} />
      <Ortho2DCamera viewHeight={8} pivot={[0, 2, 0]} />
    </ShakyStage>
  ),
}
