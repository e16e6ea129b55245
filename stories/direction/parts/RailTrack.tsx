import { Instance, Instances } from '@react-three/drei'
import { useMemo } from 'react'
import { CatmullRomCurve3, Object3D, Vector3, type Vector3Tuple } from 'three'
import { palette } from '../../scene/palette'

/** Metres from the eye down to the track, so that the camera sees it and does not run inside it. */
const DROP = 0.8
const GAUGE = 0.6
const SLEEPER_SPACING = 0.9
const SLEEPERS_PER_POST = 7

function layTrack(path: readonly Vector3Tuple[], closed: boolean) {
  const points = path.map(([x, y, z]) => new Vector3(x, y - DROP, z))
  const curve = new CatmullRomCurve3(points, closed)
  const spans = Math.ceil(curve.getLength() / SLEEPER_SPACING)
  const sleepers = Array.from({ length: closed ? spans : spans + 1 }, (_, n) => {
    const sleeper = new Object3D()
    curve.getPointAt(n / spans, sleeper.position)
    sleeper.lookAt(curve.getTangentAt(n / spans).add(sleeper.position))
    return sleeper
  })
  const rails = [-GAUGE / 2, GAUGE / 2].map((side) => {
    const along = sleepers.map((sleeper) => sleeper.localToWorld(new Vector3(side, 0.05, 0)))
    return new CatmullRomCurve3(along, closed)
  })
  return { sleepers, rails, posts: sleepers.filter((_, n) => n % SLEEPERS_PER_POST === 0) }
}

interface RailTrackProps {
  path: readonly Vector3Tuple[]
  closed?: boolean
}

/** Draws the curve that a `RailCamera` makes of these points, as a track on posts. */
export function RailTrack({ path, closed = false }: RailTrackProps) {
  const { sleepers, rails, posts } = useMemo(() => layTrack(path, closed), [path, closed])
  return (
    <>
      {rails.map((rail, side) => (
        <mesh key={side} castShadow>
          <tubeGeometry args={[rail, 3 * sleepers.length, 0.04, 6, closed]} />
          <meshLambertMaterial color={palette.coral} />
        </mesh>
      ))}
      <Instances castShadow frustumCulled={false}>
        <boxGeometry />
        <meshLambertMaterial color={palette.bark} />
        {sleepers.map(({ position, quaternion }, n) => (
          <Instance key={n} position={position} quaternion={quaternion} scale={[GAUGE + 0.2, 0.04, 0.12]} />
        ))}
        {posts.map(({ position: { x, y, z } }, n) => (
          <Instance key={n} position={[x, y / 2, z]} scale={[0.12, y, 0.12]} />
        ))}
      </Instances>
    </>
  )
}
