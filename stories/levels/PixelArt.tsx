import type { ThreeElements } from '@react-three/fiber'
import { useMemo, useRef, useState } from 'react'
import { DoubleSide, type Group, NearestFilter, RepeatWrapping, SRGBColorSpace } from 'three'
import { times } from '../scene/layout'
import { createBody } from '../scene/motor'
import { Player } from '../scene/Player'
import { sideOn } from '../scene/schemes'
import type { Solid } from '../scene/solids'
import { useGameFrame } from '../scene/useGameFrame'
import {
  BRICK,
  CLOUD,
  EARTH,
  GRASS,
  INKS,
  type Picture,
  ROBOT_STANDING,
  ROBOT_STRIDING,
} from './pixelPictures'

const TEXELS_PER_UNIT = 16

function paint(picture: Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: picture[0].length,
    height: picture.length,
  })
  const pen = canvas.getContext('2d')
  if (!pen) return canvas
  for (const [y, row] of picture.entries()) {
    for (const [x, ink] of [...row].entries()) {
      pen.fillStyle = INKS[ink] ?? 'transparent'
      pen.fillRect(x, y, 1, 1)
    }
  }
  return canvas
}

interface SpriteProps extends Pick<ThreeElements['mesh'], 'position'> {
  picture: Picture
  /** Tiles the picture over this width and height. */
  size?: readonly number[]
}

function Sprite({ picture, size, position }: SpriteProps) {
  const canvas = useMemo(() => paint(picture), [picture])
  const tile = [canvas.width / TEXELS_PER_UNIT, canvas.height / TEXELS_PER_UNIT]
  const [width, height] = size ?? tile
  return (
    <mesh position={position}>
      <planeGeometry args={[width, height]} />
      <meshBasicMaterial alphaTest={0.5} side={DoubleSide}>
        <canvasTexture
          attach="map"
          args={[canvas]}
          magFilter={NearestFilter}
          wrapS={RepeatWrapping}
          wrapT={RepeatWrapping}
          repeat={[width / tile[0], height / tile[1]]}
          colorSpace={SRGBColorSpace}
        />
      </meshBasicMaterial>
    </mesh>
  )
}

const bricks = (x: number, y: number, width: number, height: number): Solid => ({
  centre: [x + width / 2, y + height / 2, 0],
  size: [width, height, 2],
  color: INKS.r,
})

const solids = [
  bricks(-12, 0, 2, 8),
  bricks(-5, 0, 1, 1),
  bricks(3, 0, 3, 1),
  bricks(7, 2, 4, 0.5),
  bricks(18, 0, 2, 8),
]

const route = [
  { x: 1.7, z: 0, jump: true },
  { x: 5.7, z: 0, jump: true },
  { x: 10, z: 0, rest: 1 },
  { x: 14, z: 0, rest: 0.5 },
  { x: 12, z: 0 },
  { x: -2, z: 0, rest: 1 },
]

/** A side-on level drawn at 16 texels to the unit. */
export function PixelWorld() {
  return (
    <>
      <Sprite picture={GRASS} size={[120, 0.5]} position={[0, -0.25, 0]} />
      <Sprite picture={EARTH} size={[120, 30]} position={[0, -15.5, 0]} />
      {solids.map(({ centre, size }, n) => (
        <Sprite key={n} picture={BRICK} size={size} position={centre} />
      ))}
      {times(10, (n) => (
        <Sprite key={n} picture={CLOUD} position={[4 * n - 15, 3.5 + ((n * 3) % 5) / 2, -1]} />
      ))}
    </>
  )
}

/** The robot as a sprite of two frames. */
export function PixelPlayer() {
  const [body] = useState(() => createBody([0, 0, 0], 1.2))
  const frames = useRef<Group>(null)
  useGameFrame(() => {
    if (!frames.current) return
    const { position, velocity, grounded, heading } = body
    const striding = !grounded || (Math.abs(velocity.x) > 0.5 && Math.sin(5 * position.x) > 0)
    frames.current.children.forEach((frame, n) => (frame.visible = n === Number(striding)))
    // A sprite is mirrored, and never turned.
    frames.current.rotation.y = -heading
    frames.current.scale.x = Math.sin(heading) < 0 ? -1 : 1
  })
  return (
    <Player body={body} solids={solids} route={route} scheme={sideOn}>
      <group ref={frames}>
        <Sprite picture={ROBOT_STANDING} position={[0, 0.75, 0.5]} />
        <Sprite picture={ROBOT_STRIDING} position={[0, 0.75, 0.5]} />
      </group>
    </Player>
  )
}
