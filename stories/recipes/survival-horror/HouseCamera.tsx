import { BestShot, CameraZone, FixedShotCamera } from 'r3f-game-cameras'

/** The hall, the corridor and the library. Two cameras share the library, whose shelves hide half of it from each. */
export function HouseCamera() {
  return (
    <>
      <CameraZone position={[0, 2, 0]} size={[10, 4, 10]}>
        <FixedShotCamera position={[4.3, 4.2, -4.4]} fov={55} deadZone={0.3} />
      </CameraZone>
      <CameraZone position={[0, 2, 10]} size={[3, 4, 10]}>
        <FixedShotCamera position={[0.9, 0.7, 17]} lookAt={[-0.1, 1.3, 9]} fov={38} />
      </CameraZone>
      <CameraZone position={[0, 2, 20]} size={[12, 4, 10]}>
        <BestShot minTime={1}>
          <FixedShotCamera position={[5.4, 4, 15.6]} pivot={[0, 1, 0]} />
          <FixedShotCamera position={[-5.4, 3, 24.4]} pivot={[0, 1, 0]} />
        </BestShot>
      </CameraZone>
    </>
  )
}
