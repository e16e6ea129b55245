import { palette } from '../scene/palette'

const CELL = 100
const CELLS = 40
const MARKS = [
  [100, 300],
  [300, 300],
  [500, 200],
] as const

/** A backdrop in CSS pixels: a line every 100, ground up to y = 100, and a few marked points. */
export function PixelGrid() {
  const size = CELL * CELLS
  return (
    <group position-z={-300}>
      <gridHelper
        args={[size, CELLS, '#fff', '#fff']}
        position={[size / 2, size / 2, 0]}
        rotation-x={Math.PI / 2}
      />
      <mesh position={[size / 2, CELL / 2, -1]}>
        <planeGeometry args={[size, CELL]} />
        <meshBasicMaterial color={palette.leaf} />
      </mesh>
      {MARKS.map(([x, y]) => (
        <mesh key={x} position={[x, y, 1]}>
          <circleGeometry args={[7, 24]} />
          <meshBasicMaterial color={palette.violet} />
        </mesh>
      ))}
    </group>
  )
}

/** DOM labels, placed by CSS at the same numbers as the grid's marks. */
export function PixelLabels() {
  return MARKS.map(([x, y]) => (
    <span key={x} style={{ position: 'absolute', left: x, bottom: y, padding: 6, color: palette.ink }}>
      {x}, {y}
    </span>
  ))
}
