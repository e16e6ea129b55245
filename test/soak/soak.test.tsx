import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { OrbitCamera } from 'r3f-game-cameras'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { override } from '../support/dom'
import { seeded } from '../support/level'
import { mount, player } from '../support/mount'
import { Game, pick } from './game'

/** `npm run test:soak` plays the hour. */
const MINUTES = process.env.npm_lifecycle_event === 'test:soak' ? 60 : 4
/** Bytes that V8's own compiled code may add over the second half. */
const HEAP_NOISE = 2e6

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

function heap(): number {
  // React's development build records every render there.
  performance.clearMeasures()
  collect()
  return process.memoryUsage().heapUsed
}

/** Counts the listeners that are added to the targets and not removed. */
function watchListeners(targets: EventTarget[]): { count: number } {
  const tally = { count: 0 }
  for (const target of targets) {
    for (const [method, change] of [
      ['addEventListener', 1],
      ['removeEventListener', -1],
    ] as const) {
      const original = target[method].bind(target)
      override(target, method, (...args: Parameters<typeof original>) => {
        tally.count += change
        original(...args)
      })
    }
  }
  return tally
}

test(
  `${MINUTES} minutes of random play leave every matrix finite, and nothing behind`,
  { timeout: 900_000 },
  async () => {
    const random = seeded(MINUTES)
    const game = new Game(random)
    const canvas = await mount(<OrbitCamera />)
    const { input, state } = canvas
    const listeners = watchListeners([window, document, canvas.element])
    const holdings = () => [
      listeners.count,
      state.internal.subscribers.length,
      player().link.listeners.length,
    ]
    const atStart = holdings()
    const { render } = state.gl
    state.gl.render = (scene, camera) => {
      render(scene, camera)
      // While no camera is live, R3F gives its own the aspect of an empty canvas.
      const { width, height } = canvas.state.size
      if (width * height === 0 && Object.is(Reflect.get(camera, 'aspect'), width / height)) return
      if (![...camera.matrixWorld.elements, ...camera.projectionMatrix.elements].every(Number.isFinite))
        expect.fail(`A matrix is not finite after ${time} s`)
    }

    const position = new Vector3()
    const velocity = new Vector3()
    const events = [
      () => velocity.set(random(-8, 8), random(-1, 1), random(-8, 8)),
      () => player().teleport(position.set(random(-5, 5), 0, pick(random, [random(-5, 30), 1e4]))),
      () => canvas.resize(pick(random, [0, 1, 390, 1920]), pick(random, [0, 844, 1080])),
      () =>
        input.drag(random(-400, 400), random(-300, 300), {
          button: pick(random, ['left', 'right'] as const),
        }),
      () => input.wheel(random(-9, 9)),
      () => input.hover(random(0, 400), random(0, 800)),
      () =>
        input[pick(random, ['keyDown', 'keyUp'] as const)](pick(random, ['KeyW', 'KeyA', 'KeyQ', 'Minus'])),
      () => input.gamepad({ right: [random(-1, 1), pick(random, [0, NaN])] }),
      () => game.shake(pick(random, [random(0, 2), NaN])),
      () => game.foe.position.set(random(-9, 9), pick(random, [0, 0, 5, NaN]), random(-9, 9)),
      () => game.foe.position.copy(position),
      () => player().setPose([pick(random, [NaN, Infinity]), 0, 0]),
      () => player().setPose(position, [0, random(-1, 1), 0, pick(random, [0, 1, NaN])]),
      () => player().setVelocity(pick(random, [null, null, [NaN, 0, 0], [0, 0, 1e6]] as const)),
      () => canvas.step(pick(random, [0, 1e-9, 30])),
    ]

    let time = 0
    const heaps: number[] = []
    for (const half of [1, 2]) {
      while (time < half * MINUTES * 30) {
        await canvas.render(game.change())
        const dt = pick(random, [1 / 30, 1 / 60, 1 / 144])
        for (const end = time + random(0, 1); time < end; time += dt) {
          player().setPose(position.addScaledVector(velocity, dt))
          if (random(0, 0.2) < dt) pick(random, events)()
          canvas.step(dt)
        }
      }
      await canvas.render(<OrbitCamera />)
      canvas.advance(4)
      expect(holdings()).toEqual(atStart)
      heaps.push(heap())
    }
    expect(heaps[1] - heaps[0]).toBeLessThan(HEAP_NOISE)
  },
)
