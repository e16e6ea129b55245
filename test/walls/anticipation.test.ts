import { Colliders, orbitRig, Walls } from 'r3f-game-cameras/core'
import type { Object3D } from 'three'
import { expect, test } from 'vitest'
import { film as openFilm } from '../support/film'
import { expectNear, forwardOf } from '../support/geometry'
import { box, generateLevel, group, play, wallAt } from '../support/level'
import { armOf, built, filmIn } from '../support/walls'

const pillarAt = (x: number) => box([x, 2, -2.5], [0.6, 8, 0.6])

/** Walks along +X, with the camera out to the side at -Z, and notes the arm's length in every frame. */
async function walkPast(level: Object3D, speed: number, seconds: number, fps = 60) {
  const film = filmIn(level, orbitRig, { pitch: 0 }).step()
  await built(film.director.stage(Colliders).meshes)
  return Array.from({ length: Math.round(seconds * fps) }, (_, frame) => {
    const x = (speed * (frame + 1)) / fps
    film.moveTo(x, 0, 0)
    return { x, arm: armOf(film.step(1 / fps)) }
  })
}

const stepsOf = (frames: { arm: number }[]): number[] =>
  frames.slice(1).map(({ arm }, i) => arm - frames[i].arm)

test.each([1.5, 5])(
  'at %f m/s it moves in ahead of a wall, without a pop, and eases out after',
  async (speed) => {
    const frames = await walkPast(group(box([speed + 2, 2, -2.5], [4, 8, 0.6])), speed, 5 + 4 / speed)
    const steps = stepsOf(frames)
    expect(frames.find(({ x }) => x >= speed - 0.1)?.arm).toBeLessThan(4.5)
    expect(Math.min(...frames.map(({ arm }) => arm))).toBeLessThan(2.2)
    expect(-Math.min(...steps), 'the longest step in').toBeLessThan(0.5)
    expect(Math.max(...steps), 'the longest step out').toBeLessThan(0.15)
    expect(frames.at(-1)?.arm).toBeCloseTo(5, 1)
  },
)

test.each([1.5, 5])('at %f m/s it meets a pillar without a pop', async (speed) => {
  const frames = await walkPast(group(pillarAt(speed + 0.3)), speed, 3)
  expect(frames.find(({ x }) => x >= speed - 0.1)?.arm).toBeLessThan(4.5)
  expect(-Math.min(...stepsOf(frames)), 'the longest step in').toBeLessThan(0.5)
})

test.each([
  [1.5, 2],
  [1.5, 3],
  [5, 2],
  [5, 3],
])('at %f m/s it does not pump along pillars %i m apart', async (speed, spacing) => {
  const colonnade = group(...Array.from({ length: 10 }, (_, i) => pillarAt(3 + spacing * i)))
  const frames = await walkPast(colonnade, speed, (3 + 8 * spacing) / speed)
  const arms = frames.filter(({ x }) => x > 3 + 2 * spacing).map(({ arm }) => arm)
  expect(Math.max(...arms) - Math.min(...arms), 'the swing of the arm').toBeLessThan(0.5)
})

test('a wall that the view swings into twice is no colonnade, and is left as soon the second time', async () => {
  const film = filmIn(group(wallAt(-2)), orbitRig, { pitch: 0 })
  film.camera.look(Math.PI, 0)
  await built(film.step().director.stage(Colliders).meshes)
  const armsAfter = [1, 2, 3].map(() => {
    film.run(1, (time) => film.camera.look(Math.PI * (1 - Math.sin(Math.PI * time)), 0))
    return armOf(film.run(0.7))
  })
  expect(Math.min(...armsAfter)).toBeGreaterThan(4.5)
})

test.each([30, 240])('it passes a pillar at %i Hz as it does at 60', async (fps) => {
  const usual = await walkPast(group(pillarAt(4)), 3, 4)
  const other = await walkPast(group(pillarAt(4)), 3, 4, fps)
  const gaps = Array.from({ length: 120 }, (_, i) =>
    Math.abs(usual[2 * i + 1].arm - other[((i + 1) * fps) / 30 - 1].arm),
  )
  // A wall is seen at the end of a frame, so at 30 Hz the arm may be one such frame behind.
  expect(Math.max(...gaps), 'the widest gap').toBeLessThan(-2.2 * Math.min(...stepsOf(usual)))
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length, 'the mean gap').toBeLessThan(0.05)
})

test.each([0.22, 0.25, 0.28, 0.35])('a run %f m from a wall leaves a clear arm out', async (gap) => {
  const film = filmIn(group(box([gap + 0.1, 2, 0], [0.2, 8, 200])), orbitRig).step()
  await built(film.director.stage(Colliders).meshes)
  expect(armOf(film.run(3, (time) => film.moveTo(0, 0, 4 * time)))).toBeGreaterThan(5)
})

test('the first notch of zooming in shows, even where a wall holds the camera in', () => {
  const film = filmIn(group(wallAt(-3)), orbitRig, { pitch: 0 })
  const held = armOf(film.run(1))
  film.intent.zoom = -1
  expect(armOf(film.run(1))).toBeCloseTo(held / 1.15)
})

test('a frame of no time asks the obstacles nothing that is not finite', () => {
  const film = filmIn(group(wallAt(-9)), orbitRig).step()
  const reaches: number[] = []
  film.director.stage(Walls).add({ sweep: ({ from, to }) => void reaches.push(from.distanceTo(to)) })
  for (let i = 1; i < 20; i++) {
    film.camera.snap()
    film.step(0.1).moveTo(0.01 * i, 0, 0)
    film.step(0)
  }
  expect(Math.max(...reaches)).toBeLessThan(6)
})

test('it never turns the view', () => {
  const level = generateLevel(4)
  const walled = filmIn(level.root, orbitRig, { shoulder: 0.5 })
  const open = openFilm(orbitRig, { shoulder: 0.5 })
  const views: ReturnType<typeof forwardOf>[] = []
  let frame = 0
  play(open, level, 4, () => views.push(forwardOf(open.shot)), 30)
  play(walled, level, 4, () => expectNear(forwardOf(walled.shot), views[frame++]), 30)
})

test('it returns to the distance that the player chose, and settles', () => {
  const film = filmIn(group(wallAt(-10)), orbitRig, { pitch: 0 }).step()
  film.intent.zoom = 3
  const chosen = armOf(film.run(2))
  expect(Math.abs(chosen - 5)).toBeGreaterThan(0.5)
  expect(armOf(film.run(3, (time) => film.moveTo(0, 0, -3 * time)))).toBeLessThan(1)
  film.run(3, (time) => film.moveTo(0, 0, 3 * time - 9)).run(5)
  expect(armOf(film)).toBeCloseTo(chosen, 3)
  expect(film.director.context.settled).toBe(true)
})
