import * as library from 'r3f-game-cameras'
import * as core from 'r3f-game-cameras/core'
import type { ReactNode } from 'react'
import { type Object3D, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three'
import { FRAME_SECONDS } from '../harness/canvas'
import type { Case } from '../harness/frame-cost'
import type { Moment } from '../levels/walk'

type Props = Record<string, unknown>

export interface Setup {
  name: string
  rig: core.RigDefinition<unknown>
  props: Props
  /** What else the game moves in each frame. */
  play?(feet: Vector3, frame: number): void
}

const setup = <Options,>(
  rig: core.RigDefinition<Options>,
  note = '',
  props: Props = {},
  play?: Setup['play'],
): Setup => ({
  name: rig.name + (note && `, ${note}`),
  rig,
  props,
  play,
})

const ring = (count: number, radius: (i: number) => number): [number, number][] =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count
    return [radius(i) * Math.cos(angle), radius(i) * Math.sin(angle)]
  })

function group(count: number): Setup {
  const targets = ring(count, (i) => 2 + (i % 7)).map(([x, z]) => new Vector3(x, 1, z))
  return setup(core.groupRig, `${count} targets`, { targets }, (feet) => targets[0].copy(feet))
}

function lockOn(): Setup {
  const foe = new Vector3()
  return setup(core.lockOnRig, '', { lockOn: foe }, (feet, frame) => {
    foe.x = feet.x + 4 * Math.cos(frame / 90)
    foe.z = feet.z + 4 * Math.sin(frame / 90)
  })
}

const rail = (points: number, radius: number): Setup =>
  setup(core.railRig, `${points} points`, {
    closed: true,
    path: ring(points, () => radius).map(([x, z]) => [x, 4, z]),
  })

const polygon = (corners: number): Setup =>
  setup(core.ortho2DRig, `${corners}-corner bounds`, {
    plane: 'xz',
    bounds: ring(corners, (i) => (i % 2 ? 14 : 18) * Math.sqrt(corners / 12)),
  })

export const setups: Setup[] = [
  setup(core.orbitRig),
  setup(core.firstPersonRig, 'head bob', { headBob: true }),
  setup(core.fixedShotRig, 'keeping size', { keepSize: true, lookAhead: true }),
  setup(core.flyRig),
  setup(core.chaseRig),
  lockOn(),
  setup(core.strategyRig),
  rail(8, 15),
  rail(800, 200),
  setup(core.ortho2DRig),
  setup(core.ortho2DRig, 'pixel platformer', {
    pixelsPerUnit: 16,
    lookAhead: true,
    platformSnap: true,
    rooms: { size: [30, 20] },
  }),
  polygon(12),
  polygon(1200),
  group(10),
  group(100),
  group(1000),
]

/** Walks the player, and holds the sticks, so that no camera is at rest. */
function playerOf({ play }: Setup, walk: Moment[]) {
  const player = library.createPlayerStore()
  const input = { look: { x: 0.01, y: 0 }, move: { x: 0, y: 0, z: 1 } }
  function move(frame: number): void {
    const { feet } = walk[frame % walk.length]
    if (frame % walk.length === 0) player.getState().teleport(feet)
    else player.getState().setPose(feet)
    play?.(feet, frame)
  }
  return { player, input, move }
}

export function throughComponent(given: Setup, walk: Moment[], level?: Object3D): Case {
  const Camera = library[given.rig.name as 'OrbitCamera'] as (props: Props) => ReactNode
  const { player, input, move } = playerOf(given, walk)
  let feed: ReturnType<typeof library.useCameraInput>
  function Sticks() {
    feed = library.useCameraInput()
    return null
  }
  return {
    element: (
      <>
        {level && (
          <library.CameraCollider>
            <primitive object={level} />
          </library.CameraCollider>
        )}
        <Camera target={player} {...given.props} />
        <Sticks />
      </>
    ),
    play(frame) {
      move(frame)
      feed(input)
    },
  }
}

export function throughCore(given: Setup, walk: Moment[]): Case {
  const { player, input, move } = playerOf(given, walk)
  const director = new core.Director()
  const cameras = [new PerspectiveCamera(), new OrthographicCamera()]
  director.add(new core.VirtualCamera(given.rig, { target: player, ...given.props }))
  return {
    element: null,
    play(frame) {
      move(frame)
      director.intent.look.copy(input.look)
      director.intent.move.copy(input.move)
      const shot = director.update(FRAME_SECONDS)!
      core.applyShot(shot, cameras[Number(shot.lens.orthographic)])
    },
  }
}
