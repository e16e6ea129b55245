import type { Meta, StoryObj } from '@storybook/react-vite'
import { Ortho2DCamera, type Ortho2DCameraProps } from 'r3f-game-cameras'
import { ortho2DRig } from 'r3f-game-cameras/core'
import { Mine, mine, mineOutline, mineRooms } from './levels/Mine'
import { PixelPlayer, PixelWorld } from './levels/PixelArt'
import { PixelGrid, PixelLabels } from './levels/PixelGrid'
import { playground } from './levels/Playground'
import { SideScroller, sideScroller } from './levels/SideScroller'
import { hints } from './scene/hints'
import { Player } from './scene/Player'
import { sideOn } from './scene/schemes'
import { Stage } from './scene/Stage'
import { commonControls, framingControls } from './support/cameraControls'
import { type Controls, oneOf, presets, range, toggle } from './support/controls'
import { withDefaults } from './support/withDefaults'

const levelBounds = { min: [-21, -2], max: [21, 12] } as const
const mapBounds = { min: [-30, -30], max: [30, 30] } as const

const controls: Controls<Ortho2DCameraProps> = {
  plane: oneOf('xy', 'xz'),
  viewHeight: range(1, 40, 0.5),
  zoomLevel: range(0.25, 4, 0.05),
  minZoomLevel: range(0.1, 1, 0.05),
  maxZoomLevel: range(1, 8, 0.25),
  zoomStep: range(0.05, 1, 0.05),
  follow: toggle,
  pivot: presets([0, 0, 0], [0, 1, 0], [0, 2, 0], [3, 2, 0]),
  center: presets([0, 0], [0, 0.9], [10, 3], [-10, 3]),
  panSpeed: range(0, 40, 0.5),
  roll: range(-3.14, 3.14, 0.01),
  rotate: presets(false, true, { speed: 1 }),
  bounds: presets(levelBounds, mapBounds, mineOutline, { min: [-5, -2], max: [5, 20] }),
  smoothTime: range(0, 1, 0.01),
  distance: range(5, 100, 1),
  screenSpace: toggle,
  rooms: presets(mineRooms, { size: [14, 10], origin: [-7, -2] }, { size: [21, 14], origin: [0, -2] }),
  platformSnap: toggle,
  pointsOfInterest: presets([], [{ position: [12, 5], radius: 9 }]),
  pixelsPerUnit: range(8, 64, 8),
  ...framingControls,
  ...commonControls,
}

/** A real orthographic camera, side-on or top-down, whose height in world units survives any resize. */
const meta = {
  title: 'Cameras/Ortho2DCamera',
  component: Ortho2DCamera,
  argTypes: withDefaults(ortho2DRig, controls),
  render: (args) => (
    <Stage hint={[...hints.sideOn, 'Wheel to zoom']} scenery={<SideScroller />} floor={false} fog={false}>
      <Player {...sideScroller} />
      <Ortho2DCamera {...args} />
    </Stage>
  ),
} satisfies Meta<typeof Ortho2DCamera>

export default meta
type Story = StoryObj<typeof meta>

export const Default: Story = {}

/** 2 units high. A wheel notch changes the level by 0.25, panning speeds up with it, and Q and E rotate. */
export const Classic: Story = {
  args: { follow: false, center: [0, 0.9], viewHeight: 2, zoomStep: 0.25, rotate: true, smoothTime: 0 },
  render: (args) => (
    <Stage
      hint={['WASD or drag to pan', 'Q/E rotate', 'Wheel to zoom']}
      scenery={<SideScroller />}
      floor={false}
      fog={false}
    >
      <Player keys={null} startHeading={0.4} />
      <Ortho2DCamera {...args} />
    </Stage>
  ),
}

/** The view never leaves the level, at any zoom. */
export const SideOnWithBounds: Story = {
  args: { viewHeight: 8, pivot: [0, 2, 0], bounds: levelBounds },
}

function inMine(args: Ortho2DCameraProps, outlined: boolean) {
  return (
    <Stage
      hint={[...hints.sideOn, 'Wheel to zoom']}
      scenery={<Mine outlined={outlined} />}
      floor={false}
      fog={false}
    >
      <Player {...mine} />
      <Ortho2DCamera {...args} />
    </Stage>
  )
}

/** The view stays in the room that the player is in, and scrolls across when they go through a door. */
export const Rooms: Story = {
  args: { viewHeight: 7, pivot: [0, 1.5, 0], rooms: mineRooms },
  render: (args) => inMine(args, false),
}

/** The bounds are the yellow outline. The tunnel is lower than the view, which is centred on it until the hall. */
export const PolygonBounds: Story = {
  args: { viewHeight: 9, pivot: [0, 1.5, 0], bounds: mineOutline },
  render: (args) => inMine(args, true),
}

/** Every texel is the same whole number of device pixels at any size of canvas, and the view moves by whole pixels. */
export const PixelArt: Story = {
  args: { pixelsPerUnit: 16, viewHeight: 8, pivot: [0, 2, 0], platformSnap: true, lookAhead: true },
  render: (args) => (
    <Stage hint={hints.sideOn} scenery={<PixelWorld />} floor={false} fog={false}>
      <PixelPlayer />
      <Ortho2DCamera {...args} />
    </Stage>
  ),
}

/** Looks down at the XZ plane, with -Z at the top of the screen. */
export const TopDown: Story = {
  args: { plane: 'xz', viewHeight: 12 },
  render: (args) => (
    <Stage hint={[...hints.run, 'Wheel to zoom']} fog={false}>
      <Player {...playground} />
      <Ortho2DCamera {...args} />
    </Stage>
  ),
}

/** A map: dragging holds the ground under the cursor, and the wheel or a pinch zooms towards it. */
export const FreePan: Story = {
  args: { plane: 'xz', follow: false, viewHeight: 24, bounds: mapBounds },
  render: (args) => (
    <Stage hint={['WASD or drag to pan', 'Wheel or pinch to zoom']} fog={false}>
      <Player {...playground} keys={null} />
      <Ortho2DCamera {...args} />
    </Stage>
  ),
}

const PIXELS_PER_METRE = 70
const pacing = [
  { x: 2, z: 0, jump: true },
  { x: 6, z: 0, rest: 1 },
  { x: 0, z: 0, rest: 1 },
]

/** One unit is one CSS pixel, from the bottom left: the dots are meshes, and their labels are placed by CSS. */
export const ScreenSpace: Story = {
  args: { screenSpace: true },
  render: (args) => (
    <Stage hint={hints.sideOn} scenery={<PixelGrid />} overlay={<PixelLabels />} floor={false} fog={false}>
      <group position={[100, 100, -150]} scale={PIXELS_PER_METRE}>
        <Player scheme={sideOn} route={pacing} startHeading={1.2} />
      </group>
      <Ortho2DCamera {...args} />
    </Stage>
  ),
}
