import { onRing, times } from './layout'
import { palette } from './palette'

const COUNT = 9

/** A ring of peaks on the horizon. */
export function Hills({ scale = 1, color = palette.teal }: { scale?: number; color?: string }) {
  return (
    <group scale={scale}>
      {times(COUNT, (n) => (
        <mesh key={n} position={onRing((n + 0.3) / COUNT, 62 + (n % 2) * 8)}>
          <coneGeometry args={[22, 18 + ((n * 7) % 5) * 5, 6]} />
          <meshLambertMaterial color={color} flatShading />
        </mesh>
      ))}
    </group>
  )
}
