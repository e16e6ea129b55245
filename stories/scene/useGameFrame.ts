import { useFrame } from '@react-three/fiber'

/** The longest frame that the cameras count in full. */
const LONGEST_FRAME = 0.25

/** `useFrame`, with time as the cameras count it. */
export function useGameFrame(step: (dt: number) => void): void {
  useFrame((_, delta) => step(Math.min(delta, LONGEST_FRAME)))
}
