import { orbitRig, ortho2DRig, worldToScreen } from 'r3f-game-cameras/core'
import { Vector2, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { DynamicSplit } from '../../src/core/direction/dynamic-split'
import { Film } from '../support/film'
import { expectSameView, forwardOf } from '../support/geometry'
import { Judge } from '../support/judges'
import { generateLevel, seeded } from '../support/level'
import { filmIn } from '../support/walls'

const DT = 1 / 120

class Pair {
  readonly split = new DynamicSplit()
  constructor(
    readonly films: Film[],
    readonly aspect = 16 / 9,
  ) {
    for (const { director } of films) director.context.viewport.width = 1080 * aspect
  }

  step(places: number[][]): this {
    this.films.forEach((film, i) => {
      film.moveTo(places[i][0], 0, places[i][1])
      film.step(DT)
    })
    this.split.update(this.films[0].director, this.films[1].director)
    return this
  }

  seen(i: number, by = i): Vector2 {
    const { x, y } = worldToScreen(this.films[by].shot, this.films[i].camera.shot.subject)
    return new Vector2(x, y)
  }
}

const kinds = {
  'top-down': () => [0, 1].map(() => new Film(ortho2DRig as never, { plane: 'xz' })),
  alike: () => [0, 1].map(() => new Film(orbitRig as never, { pitch: -0.8, distance: 12 })),
  unlike: () =>
    [0, 1].map(
      (i) =>
        new Film(orbitRig as never, {
          yaw: 2 * i,
          pitch: -0.4 - i / 2,
          distance: 8 + 4 * i,
          fov: 50 + 15 * i,
        }),
    ),
}

describe.each(Object.entries(kinds))('with %s cameras', (_, create) => {
  test('shows one view while the players are close', () => {
    const pair = new Pair(create()).step([
      [0, 0],
      [1.5, 1],
    ])
    expect(pair.split.openness).toBe(0)
    expectSameView(pair.films[0].shot, pair.films[1].shot)
    expect(pair.films[0].shot.lens.fov).toBeCloseTo(pair.films[1].shot.lens.fov)
  })

  test('keeps each on screen, on their own side, with no jump, at any aspect', () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = seeded(seed)
      const pair = new Pair(create(), (9 / 21) * (32 / 9 / (9 / 21)) ** (seed / 11))
      const paths = [0, 1].map(() => [0, 1].map(() => [random(4, 20), random(-0.2, 0.2)]))
      paths[1][0] = [40, 0.12]
      const history: Vector3[][] = []
      let widest = 0
      for (let time = 0; time < 16; time += DT) {
        pair.step(paths.map((axes) => axes.map(([reach, rate]) => reach * Math.sin(rate * time))))
        const { normal, openness } = pair.split
        widest = Math.max(widest, openness)
        for (const i of [0, 1]) {
          const { x, y } = pair.seen(i, openness ? i : 0)
          const side = (x * pair.aspect * normal.x + y * normal.y) * (i ? 1 : -1)
          if (Math.max(Math.abs(x), Math.abs(y)) > 0.95 || (openness > 0.5 && side < 0.03))
            expect.fail(`seed ${seed}, ${time} s: player ${i} is at ${x}, ${y}`)
        }
        history.push(
          pair.films.flatMap(({ shot }) => [shot.position.clone(), forwardOf(shot).multiplyScalar(10)]),
        )
      }
      const jolts = history.slice(2).flatMap((now, i) =>
        now.map((point, k) =>
          point
            .clone()
            .add(history[i][k])
            .addScaledVector(history[i + 1][k], -2)
            .length(),
        ),
      )
      expect(Math.max(...jolts), `seed ${seed}`).toBeLessThan(0.03)
      expect(widest, `seed ${seed}`).toBeGreaterThan(0)
    }
  })
})

test.each([0, 0.7, 2, -2.5])('opens across the line between the players, at %f rad', (angle) => {
  const { split } = new Pair(kinds['top-down']()).step([
    [0, 0],
    [40 * Math.cos(angle), -40 * Math.sin(angle)],
  ])
  expect(split.openness).toBe(1)
  expect(Math.atan2(split.normal.y, split.normal.x)).toBeCloseTo(angle)
})

test('cuts no wall and hides neither player', () => {
  const { root, route } = generateLevel(3)
  const judge = new Judge(root)
  const pair = new Pair([0, 1].map(() => filmIn(root, orbitRig)))
  const along = (t: number) => route[Math.floor(t)].clone().lerp(route[Math.floor(t) + 1], t % 1)
  for (let t = 0; t < route.length - 2; t += DT) {
    pair.step([t, t + Math.sin(t) ** 2].map(along).map(({ x, z }) => [x, z]))
    expect(pair.films.flatMap(({ shot }) => judge.faults(shot))).toEqual([])
  }
})
