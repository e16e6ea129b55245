import { CameraShake } from '@react-three/drei/core/CameraShake.js'
import {
  BestShot,
  CameraCollider,
  CameraSequence,
  CameraZone,
  createPlayerStore,
  FirstPersonCamera,
  FixedShotCamera,
  OrbitCamera,
  Ortho2DCamera,
  PlayerProvider,
  SplitPane,
  SplitScreen,
  useCameraShake,
} from 'r3f-game-cameras'
import { createElement, Fragment, type ReactNode } from 'react'
import { type Case, measureFrames } from '../harness/frame-cost'
import type { Suite } from '../harness/suite'
import { formatCost, printTable } from '../harness/table'
import { generatedLevels, USUAL_PILLARS } from '../levels/generated'
import { mergeLevel } from '../levels/merged'
import { type Moment, walkThrough } from '../levels/walk'

const FRAMES = 1800
/** Seconds. A blend or a shake that lasts this long outlasts the measurement. */
const ENDLESS = 3000
const MOST_ZONE_GROWTH = 2

function Shaking() {
  const shake = useCameraShake()
  return <group ref={() => shake(0.8, { duration: ENDLESS })} />
}

const blendTo = (camera: ReactNode) => (
  <CameraSequence hold={0} blend={ENDLESS}>
    <OrbitCamera />
    {camera}
  </CameraSequence>
)

/** One is round the whole walk, and the others lie in a row beside it. */
const zones = (count: number) =>
  Array.from({ length: count }, (_, i) => (
    <CameraZone key={i} position={[i && 100 + 12 * i, 0, 0]} size={i ? [10, 10, 10] : [200, 20, 200]}>
      <FixedShotCamera position={[12 * i, 9, 0]} />
    </CameraZone>
  ))

const shots = (count: number) => (
  <BestShot>
    {Array.from({ length: count }, (_, i) => (
      <FixedShotCamera key={i} position={[15 * Math.cos(i), 4, 15 * Math.sin(i)]} />
    ))}
  </BestShot>
)

function walking(walk: Moment[], element: ReactNode): Case {
  const player = createPlayerStore()
  return {
    element: <PlayerProvider player={player}>{element}</PlayerProvider>,
    play: (frame) => player.getState().setPose(walk[frame % walk.length].feet),
  }
}

function splitAmong(walk: Moment[], count: number, dynamic: boolean): Case {
  const players = Array.from({ length: count }, () => createPlayerStore())
  return {
    element: (
      <SplitScreen dynamic={dynamic}>
        {players.map((player, i) => (
          <SplitPane key={i} player={player}>
            <OrbitCamera />
          </SplitPane>
        ))}
      </SplitScreen>
    ),
    play(frame) {
      for (let i = 0; i < count; i++) players[i].getState().setPose(walk[(frame + 90 * i) % walk.length].feet)
    },
  }
}

const direction: Suite = async () => {
  const level = generatedLevels[0].build(USUAL_PILLARS)
  const walk = walkThrough(mergeLevel(level), FRAMES)
  const walls = (
    <CameraCollider>
      <primitive object={level} />
    </CameraCollider>
  )
  const playing = (...parts: ReactNode[]) => walking(walk, createElement(Fragment, null, ...parts))
  const cases: Record<string, Case> = {
    '1 camera in a zone': playing(zones(1)),
    '200 cameras in zones': playing(zones(200)),
    orbit: playing(<OrbitCamera />),
    'orbit, shaking': playing(<OrbitCamera />, <Shaking />),
    "drei's CameraShake alone": playing(<CameraShake />),
    'orbit blending to first person': playing(blendTo(<FirstPersonCamera />)),
    'orbit blending to 2D': playing(blendTo(<Ortho2DCamera />)),
    'two orbits blending and shaking, in a level': playing(
      walls,
      blendTo(<OrbitCamera distance={8} />),
      <Shaking />,
    ),
    'best of 10 shots': playing(shots(10)),
    'split screen, 4 panes': splitAmong(walk, 4, false),
    'dynamic split, 2 panes': splitAmong(walk, 2, true),
  }
  const costs = await measureFrames(Object.values(cases), FRAMES)
  printTable(
    'Time and garbage per frame, beyond an empty frame.',
    ['case', 'cost'],
    Object.keys(cases).map((name, i) => [name, formatCost(costs[i])]),
  )
  const growth = costs[1].microseconds / costs[0].microseconds
  console.log(
    `200 zones cost ${growth.toFixed(1)}× one (≤ ${MOST_ZONE_GROWTH})${growth > MOST_ZONE_GROWTH ? ' MISSED' : ''}`,
  )
}

export default direction
