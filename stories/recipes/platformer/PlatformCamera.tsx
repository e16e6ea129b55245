import { Ortho2DCamera } from 'r3f-game-cameras'

export function PlatformCamera() {
  return (
    <Ortho2DCamera
      viewHeight={11}
      pivot={[0, 1, 0]}
      screenPosition={[0, -0.25]}
      // The camera window: the player moves freely inside it.
      deadZone={{ left: 0.08, right: 0.08, top: 0.05, bottom: 0 }}
      softZone={{ bottom: 0.35 }}
      lookAhead={{ distance: 3, threshold: 1.5 }}
      platformSnap
      pointsOfInterest={[{ position: [53, 4], radius: 10, weight: 0.6 }]}
      bounds={{ min: [-9, -3], max: [63, 16] }}
      smoothTime={0.2}
      input={false}
    />
  )
}
