import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  CameraCollider,
  type CameraColliderProps,
  FirstPersonCamera,
  FlyCamera,
  OrbitCamera,
} from 'r3f-game-cameras'
import { useRef, useState } from 'react'
import type { Group } from 'three'
import { Door } from './levels/castle/Door'
import { Grove } from './levels/castle/Grove'
import { closedDoor, masonry, type Sight, sights, tourFrom, trunks } from './levels/castle/plan'
import { Roof } from './levels/castle/Roof'
import { Blocks } from './scene/Blocks'
import { DreiCamera } from './scene/DreiCamera'
import { Floor } from './scene/Floor'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { cameraRelative, strafe } from './scene/schemes'
import { Stage } from './scene/Stage'
import { Toolbar } from './scene/Toolbar'
import { WASD } from './scene/useStick'
import { type Controls, noControl, presets, range, toggle } from './support/controls'
import { element } from './support/snippet'

const views = ['OrbitCamera', 'drei CameraControls', 'eyes', 'fly'] as const
type View = (typeof views)[number]

const hintFor: Record<View, readonly string[]> = {
  OrbitCamera: [...hints.run, ...hints.orbit],
  'drei CameraControls': [...hints.run, ...hints.orbit],
  eyes: [...hints.run, ...hints.mouseLook],
  fly: [...hints.fly, ...hints.mouseLook],
}

const PIVOT_HEIGHT = 1.5
const thirdPerson = { fov: 60, recenter: { distance: 3, delay: 1 } }

interface Args extends CameraColliderProps {
  distance: number
  shoulder?: number
  collide?: boolean
  startAt: Sight
}

function Castle({ fade, ignore, distance, shoulder, collide, startAt }: Args) {
  const [view, setView] = useState<View>('OrbitCamera')
  const [door] = useState(() => structuredClone(closedDoor))
  const walls = useRef<Group>(null)
  const tour = tourFrom(startAt)

  const scenery = (
    <CameraCollider>
      <group ref={walls}>
        <Floor />
        <Blocks solids={masonry} />
        <Door solid={door} />
      </group>
      <CameraCollider fade={fade} ignore={ignore}>
        <Grove />
        <Roof />
      </CameraCollider>
    </CameraCollider>
  )

  return (
    <Stage
      hint={['1–4 switch', ...hintFor[view]]}
      scenery={scenery}
      floor={false}
      overlay={<Toolbar choices={views} value={view} onChange={setView} />}
    >
      <Player
        {...tour}
        solids={[...masonry, ...trunks, door]}
        scheme={view === 'eyes' ? strafe : cameraRelative}
        keys={view === 'fly' ? null : WASD}
      />
      <OrbitCamera
        {...thirdPerson}
        active={view === 'OrbitCamera'}
        pivot={[0, PIVOT_HEIGHT, 0]}
        yaw={tour.startHeading}
        distance={distance}
        shoulder={shoulder}
        collide={collide}
      />
      {view === 'drei CameraControls' && (
        <DreiCamera {...thirdPerson} walls={walls} pivotHeight={PIVOT_HEIGHT} distance={distance} />
      )}
      <FirstPersonCamera active={view === 'eyes'} collide={collide} />
      <FlyCamera active={view === 'fly'} collide={collide} />
    </Stage>
  )
}

function snippet({ fade, ignore, distance, shoulder, collide }: Args): string {
  const foliage = element(
    'CameraCollider',
    { fade: fade || undefined, ignore: ignore || undefined },
    '<Trees />\n<Roof />',
  )
  const level = element('CameraCollider', {}, `<Level />\n${foliage}`)
  return `${level}\n${element('OrbitCamera', { distance, shoulder, collide })}`
}

const ofCamera = { table: { category: 'OrbitCamera' } }

const controls: Controls<Args> = {
  fade: presets(false, true, { opacity: 0 }, { opacity: 0.5 }),
  ignore: toggle,
  children: noControl,
  distance: { ...range(1, 12, 0.1), ...ofCamera, description: 'Metres from the pivot, where walls allow.' },
  shoulder: {
    ...range(-1.5, 1.5, 0.05),
    ...ofCamera,
    description: 'Metres to the right, where walls allow.',
  },
  collide: { ...toggle, ...ofCamera, description: 'Any camera ignores colliders when this is false.' },
  startAt: {
    control: 'select',
    options: sights,
    table: { category: 'Story' },
    description: 'Where the tour begins.',
  },
}

/**
 * Wrap a level in it, and no camera cuts a wall open or loses the player. It follows what moves, such as the door.
 * Here `fade` and `ignore` are set on an inner collider, round the trees and the roof. Press 2 to run the same
 * tour with drei's `CameraControls`, given the same walls.
 */
const meta: Meta<Args> = {
  title: 'Walls/CameraCollider',
  component: CameraCollider,
  args: { fade: true, distance: 5, startAt: 'colonnade' },
  argTypes: controls,
  parameters: { snippet },
  render: (args) => <Castle key={args.startAt} {...args} />,
}

export default meta
type Story = StoryObj<Args>

export const Default: Story = {}

/** The tunnel is barely higher than the robot. A shoulder offset gives way to the wall beside it. */
export const Tunnel: Story = { args: { startAt: 'tunnel', shoulder: 0.6 } }

/** The door shuts between the camera and the robot. Nothing tells the collider that it moves. */
export const MovingDoor: Story = { args: { startAt: 'door' } }

/** The trees are instances of one mesh, and only those that hide the robot fade. */
export const Fading: Story = { args: { startAt: 'grove' } }
