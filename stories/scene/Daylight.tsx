import { use } from 'react'
import { SkyContext } from './SkyContext'

/** Sky, haze, and a sun that casts shadows over the middle of the level. */
export function Daylight({ fog }: { fog: boolean }) {
  const { color, haze, ambient, sun, shadowReach: reach } = use(SkyContext)
  return (
    <>
      <color attach="background" args={[color]} />
      {fog && <fog attach="fog" args={[color, ...haze]} />}
      <hemisphereLight args={[ambient.above, ambient.below, ambient.intensity]} />
      <directionalLight
        {...sun}
        position={[0.8 * reach, 1.13 * reach, -0.47 * reach]}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={reach / 750}
        shadow-radius={1.5}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, 3 * reach]} />
      </directionalLight>
    </>
  )
}
