import { useMemo } from 'react'
import { RepeatWrapping, SRGBColorSpace } from 'three'
import { palette } from './palette'

const FLOOR_SIZE = 400
const TILE_METRES = 4
const PIXELS_PER_METRE = 64

function paintTile(): HTMLCanvasElement {
  const size = TILE_METRES * PIXELS_PER_METRE
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  const pen = canvas.getContext('2d')
  if (!pen) return canvas
  pen.fillStyle = palette.floor
  pen.fillRect(0, 0, size, size)
  pen.fillStyle = palette.floorLine
  for (let metre = 0; metre < TILE_METRES; metre++) {
    const width = metre === 0 ? 3 : 1
    pen.fillRect(metre * PIXELS_PER_METRE, 0, width, size)
    pen.fillRect(0, metre * PIXELS_PER_METRE, size, width)
  }
  return canvas
}

/** The ground at y = 0, ruled in metres. The grid is a texture because drei's `Grid` takes no shadows. */
export function Floor() {
  const tile = useMemo(paintTile, [])
  const repeat = FLOOR_SIZE / TILE_METRES
  return (
    <mesh rotation-x={-Math.PI / 2} receiveShadow>
      <planeGeometry args={[FLOOR_SIZE, FLOOR_SIZE, 20, 20]} />
      <meshLambertMaterial>
        <canvasTexture
          attach="map"
          args={[tile]}
          wrapS={RepeatWrapping}
          wrapT={RepeatWrapping}
          repeat={[repeat, repeat]}
          anisotropy={4}
          colorSpace={SRGBColorSpace}
        />
      </meshLambertMaterial>
    </mesh>
  )
}
