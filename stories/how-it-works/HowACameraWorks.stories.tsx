import type { Meta, StoryObj } from '@storybook/react-vite'
import { type Controls, oneOf, range, toggle } from '../support/controls'
import { HowACameraWorks, type HowACameraWorksProps } from './HowACameraWorks'
import traceSource from './trace?raw'

const describe = (category: string, control: object, description: string) => ({
  ...control,
  description,
  table: { category },
})

const controls: Controls<HowACameraWorksProps> = {
  x: describe('Pose', range(-10, 10, 0.1), 'The position and the angles make the view matrix.'),
  y: describe('Pose', range(0.2, 10, 0.1), 'Metres above the floor.'),
  z: describe('Pose', range(-10, 10, 0.1), 'Metres along the blue axis.'),
  yaw: describe('Pose', range(-180, 180, 1), 'Degrees. 0 looks along +Z.'),
  pitch: describe('Pose', range(-90, 90, 1), 'Degrees upwards.'),
  roll: describe('Pose', range(-180, 180, 1), 'Degrees about the line of sight.'),
  projection: describe(
    'Lens',
    oneOf('perspective', 'orthographic'),
    'Perspective copies depth into w, so dividing by w shrinks what is far away.',
  ),
  fov: describe('Lens', range(10, 120, 1), 'Perspective: degrees from the bottom of the picture to the top.'),
  viewHeight: describe(
    'Lens',
    range(1, 12, 0.1),
    'Orthographic: metres from the bottom of the picture to the top.',
  ),
  near: describe('Lens', range(0.1, 12, 0.1), 'What is nearer than this is clipped.'),
  far: describe('Lens', range(2, 30, 0.1), 'What is further than this is clipped.'),
  turn: describe('Model', toggle, 'Turning the house changes only the model matrix.'),
}

/**
 * A camera is two matrices. The view matrix says where it stands, and the projection matrix is its lens. Follow the
 * pink corner of the roof through both: the ring is where the sums put it, and the dot is where the GPU draws it.
 */
const meta = {
  title: 'How a camera works',
  args: {
    x: -5,
    y: 3,
    z: 0,
    yaw: 90,
    pitch: -10,
    roll: 0,
    projection: 'perspective',
    fov: 32,
    viewHeight: 5,
    near: 3,
    far: 11.5,
    turn: true,
  },
  argTypes: controls,
  parameters: { snippet: () => traceSource },
  render: (args) => <HowACameraWorks {...args} />,
} satisfies Meta<HowACameraWorksProps>

export default meta
type Story = StoryObj<typeof meta>

export const Perspective: Story = {}

/** The frustum is a box, and w stays 1, so distance does not change size. */
export const Orthographic: Story = {
  args: { projection: 'orthographic', y: 4.2, pitch: -15, viewHeight: 4.5 },
}
