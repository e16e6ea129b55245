import { palette } from './palette'

const SHADOW_REACH = 30

/** Sky, haze, and a sun that casts shadows over the middle of the level. */
export function Daylight({ fog }: { fog: boolean }) {
  return (
    <>
      <color attach="background" args={[palette.sky]} />
      {fog && <fog attach="fog" args={[palette.sky, 25, 90]} />}
      <hemisphereLight args={['#eef5ff', '#e2dbd0', 2.2]} />
      <directionalLight
        position={[24, 34, -14]}
        color="#fff3dd"
        intensity={1.35}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.04}
        shadow-radius={1.5}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-SHADOW_REACH, SHADOW_REACH, SHADOW_REACH, -SHADOW_REACH, 1, 90]}
        />
      </directionalLight>
    </>
  )
}
