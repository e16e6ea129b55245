import {
  BestShot,
  CameraCollider,
  CameraDirector,
  CameraSequence,
  CameraZone,
  SplitPane,
  SplitScreen,
  useCameraShake,
} from 'r3f-game-cameras'
import { Fragment, type ReactNode } from 'react'
import { Group } from 'three'
import { type AnyProps, cameras } from '../support/cameras'
import { generateLevel } from '../support/level'

export type Random = (min: number, max: number) => number

export const pick = <Item,>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random(0, items.length))]

const SLOTS = 6

/** A game whose tree changes at random, a part at a time. */
export class Game {
  /** Something to follow that comes and goes. */
  readonly foe = new Group()
  shake: (strength: number) => void = () => {}
  readonly #random: Random
  readonly #levels = [1, 2].map((seed) => generateLevel(seed).root)
  readonly #parts: ReactNode[] = []
  readonly #kinds = Array.from({ length: SLOTS }, (_, i) => ({ camera: cameras[i], wrap: 0 }))
  #split = 0

  constructor(random: Random) {
    this.#random = random
    for (let i = 0; i < SLOTS; i++) this.#parts[i] = this.#camera(i)
  }

  change(): ReactNode {
    const random = this.#random
    const slot = Math.floor(random(0, SLOTS))
    const level = <primitive object={pick(random, this.#levels)} />
    pick(random, [
      () => (this.#parts[slot] = this.#camera(slot)),
      () => (this.#parts[slot] = this.#camera(slot)),
      () => {
        this.#kinds[slot] = { camera: pick(random, cameras), wrap: Math.floor(random(0, 7)) }
        this.#parts[slot] = this.#camera(slot)
      },
      () => (this.#parts[slot] = null),
      () =>
        (this.#parts[SLOTS] = random(0, 1) < 0.8 && (
          <CameraCollider fade={random(0, 1) < 0.2}>{level}</CameraCollider>
        )),
      () => (this.#parts[SLOTS + 1] = random(0, 1) < 0.7 && <primitive object={this.foe} />),
      () =>
        (this.#parts[SLOTS + 2] = (
          <CameraDirector paused={random(0, 1) < 0.1} timeScale={pick(random, [0, 0.3, 1, 1, 1, 3])} />
        )),
      () => (this.#split = pick(random, [0, 0, 0, 0, 0, 2, 3])),
    ])()

    const parts = this.#parts.map((part, i) => <Fragment key={i}>{part}</Fragment>)
    if (!this.#split) return [...parts, <Shaker key="shake" game={this} />]
    const panes = parts.slice(0, this.#split).map((part, i) => <SplitPane key={i}>{part}</SplitPane>)
    return [
      <SplitScreen key="split" dynamic>
        {panes}
      </SplitScreen>,
      ...parts.slice(SLOTS),
    ]
  }

  #camera(slot: number): ReactNode {
    const random = this.#random
    const { camera, wrap } = this.#kinds[slot]
    const point = () => [random(-5, 5), random(0, 4), random(-5, 30)]
    const choices: AnyProps = {
      distance: random(1, 20),
      smoothTime: pick(random, [0, random(0, 1)]),
      position: point(),
      shoulder: random(-1, 1),
      lockOn: pick(random, [this.foe, null, point()]),
      targets: [this.foe, point(), point()].slice(random(0, 4)),
      fit: pick(random, ['distance', 'fov', 'viewHeight']),
      isometric: true,
      pixelsPerUnit: 16,
      lookAhead: true,
      bounds: [
        [-9, -3],
        [9, -3],
        [9, 2],
        [0, 2],
        [0, 30],
        [-9, 30],
      ],
      path: [point(), point(), point()],
      speed: random(0, 9),
      terrain: true,
      lookBack: true,
      headBob: true,
    }
    const own = Object.entries(choices).filter(([key]) => key in camera.rig.props && random(0, 1) < 0.6)
    const element = (
      <camera.Camera
        active={random(0, 1) < 0.8}
        priority={pick(random, [0, 0, 1])}
        blend={pick(random, [undefined, 0, random(0, 3)])}
        fov={random(20, 110)}
        target={pick(random, [undefined, undefined, undefined, this.foe, point()])}
        {...Object.fromEntries(own)}
      />
    )
    const wrapped = [
      <CameraZone size={[10, 10, 20]}>{element}</CameraZone>,
      <CameraSequence hold={1}>{element}</CameraSequence>,
      <BestShot>{element}</BestShot>,
    ]
    return wrapped[wrap] ?? element
  }
}

function Shaker({ game }: { game: Game }) {
  game.shake = useCameraShake({ handheld: 0.2 })
  return null
}
