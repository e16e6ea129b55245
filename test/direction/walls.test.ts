import {
  Colliders,
  firstPersonRig,
  fixedShotRig,
  type Obstacles,
  orbitRig,
  type Shot,
  Walls,
} from 'r3f-game-cameras/core'
import { type Object3D, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { type AnyProps, cameras } from '../support/cameras'
import { expectNear, expectSameView } from '../support/geometry'
import { Judge } from '../support/judges'
import { box, generateLevel, group, seeded, wallAt } from '../support/level'
import { built } from '../support/walls'
import { longestStep, Studio } from './studio'

async function studioIn(level: Object3D): Promise<Studio> {
  const studio = new Studio(level)
  const { meshes } = studio.director.stage(Colliders)
  meshes.update()
  await built(meshes)
  return studio
}

const clipped = (judge: Judge, shots: Shot[]): number => shots.filter((shot) => judge.clips(shot)).length
const crossings = (judge: Judge, shots: Shot[]): number =>
  shots.slice(1).filter(({ position }, i) => judge.hides(shots[i].position, position)).length

/** Two seconds of a one-second blend between two fixed shots. */
async function between(level: Object3D, from: AnyProps, to: AnyProps, fps = 60): Promise<Shot[]> {
  const studio = await studioIn(level)
  const [a, b] = [from, to].map((props) => studio.add(fixedShotRig, props))
  return [...studio.show(a).record(1 / fps, fps), ...studio.show(b).record(2, fps)]
}

describe('at random, in rooms with pillars, a doorway and a tunnel', () => {
  /** Counts the frames that cut a wall though every camera in them is clear. */
  async function faultsInPlay(seed: number, collide: boolean): Promise<number> {
    const level = generateLevel(seed)
    const judge = new Judge(level.root)
    const random = seeded(seed)
    const studio = await studioIn(level.root)
    const all = cameras.map(({ rig }) =>
      studio.add(rig, {
        collide,
        ...(rig === fixedShotRig && { position: [random(-4, 4), 3, random(-4, 12)] }),
        path: [
          [3.8, 2.5, -4],
          [3.8, 2.5, 4],
        ],
      }),
    )
    let faults = 0
    let due = 0
    const place = level.route[0].clone()
    for (const stop of level.route) {
      while (!place.equals(stop)) {
        if (place.distanceTo(stop) < 0.15) place.copy(stop)
        else place.add(stop.clone().sub(place).setLength(0.15))
        studio.player.getState().setPose(place)
        if (studio.time >= due) {
          studio.show(all[Math.floor(random(0, all.length))], random(0.3, 1.5))
          if (random(0, 1) < 0.5) studio.shaker.add(random(0.5, 1))
          due += random(0.05, 1.5)
        }
        studio.director.intent.look.x = 0.05 * Math.sin(studio.time)
        const { shot, director } = studio.step(1 / 40)
        if (director.aim.lens.flatness > 1e-6 || !judge.clips(shot)) continue
        faults += Number(director.takes.layers.every(({ item }) => !judge.clips(item.shot)))
      }
    }
    return faults
  }

  test.each([0, 1, 2, 3, 4, 5])('no blend or shake among all rigs cuts a wall (seed %i)', async (seed) => {
    expect(await faultsInPlay(seed, true)).toBe(0)
  })

  test('the judge catches cameras that do not collide', async () => {
    expect(await faultsInPlay(0, false)).toBeGreaterThan(0)
  })

  test.each([0, 1, 2])('blends between orbits go round walls, not through them (seed %i)', async (seed) => {
    const { root } = generateLevel(seed)
    const judge = new Judge(root)
    const random = seeded(seed)
    const studio = await studioIn(root)
    for (let round = 0; round < 10; round++) {
      const [z, start] = [random(0, 8), studio.time]
      studio.walk = (time) => [0, 0, z + (round % 2) * 3 * (time - start)]
      studio.player.getState().teleport([0, 0, z])
      const [a, b] = [0, 1].map(() => studio.add(orbitRig, { yaw: random(-3, 3), inheritView: false }))
      studio.show(a, 0).record(0.1)
      const shots = studio.show(b, random(0.7, 1.2)).record(1.3)
      // A boom may hop in front of a pillar, as an orbit's own does, but it never goes into or behind one.
      const intrusions = shots.filter(
        ({ position, subject }, i) =>
          i > 0 && judge.hides(shots[i - 1].position, position) && judge.hides(position, subject),
      )
      expect([clipped(judge, shots), intrusions.length], `round ${round}`).toEqual([0, 0])
    }
  })
})

describe('a blend', () => {
  const left = { position: [-5, 1.5, 0] }
  const right = { position: [5, 1.5, 0] }

  test('whose path is clear is left alone, though a pillar hides the subject on the way', async () => {
    const pillars = group(box([0, 2, 2], [0.5, 4, 0.5]), box([0, 2, -2], [0.5, 4, 0.5]))
    const free = await between(group(), left, right)
    const shots = await between(pillars, left, right)
    shots.forEach((shot, frame) => expectSameView(shot, free[frame]))
  })

  test.each([30, 60, 240])('draws in along a corridor at %i fps, and does not jump', async (fps) => {
    const corridor = group(...[-1.6, 1.6].map((z) => box([0, 2, z], [40, 8, 0.2])))
    const judge = new Judge(corridor)
    const shots = await between(corridor, left, right, fps)
    expect(shots.flatMap((shot) => judge.faults(shot))).toEqual([])
    expect(longestStep(shots)).toBeLessThan(1.5 * longestStep(await between(group(), left, right, fps)))
    expectNear(shots.at(-1)!.position, [5, 1.5, 0], 1e-4)
  })

  test('comes in gradually to pass the end of a wall', async () => {
    const wall = box([0, 2.5, -7], [2, 5, 8])
    const studio = await studioIn(wall)
    const [a, b] = [-7, 7].map((x) => studio.add(fixedShotRig, { position: [x, 3, -5] }))
    const shots = [...studio.show(a).record(0.1), ...studio.show(b, 2.5).record(3)]
    const steps = shots.slice(1).map(({ position }, i) => position.clone().sub(shots[i].position))
    const jolts = steps.slice(1).map((step, i) => 60 * step.distanceTo(steps[i]))
    expect(crossings(new Judge(wall), shots)).toBe(0)
    expect(Math.max(...jolts), 'metres a second gained in one frame').toBeLessThan(1.5)
  })

  test('with no subject in common steps round a pillar', async () => {
    const pillar = box([0, 2, 0], [1, 8, 1])
    const judge = new Judge(pillar)
    const away = (x: number) => ({ position: [x, 1.5, 0], lookAt: [3 * x, 1.5, 0], target: [0, 1.5, 0] })
    const shots = await between(pillar, away(-5), away(5))
    expect([clipped(judge, shots), crossings(judge, shots)]).toEqual([0, 0])
    expect(longestStep(shots)).toBeLessThan(0.6)
  })

  test('reaches a camera outside the room on time, and cuts no wall on the way', async () => {
    const wall = wallAt(-3)
    const shots = await between(wall, { position: [1, 1.5, -2] }, { position: [1, 1.5, -4] }, 240)
    expect(clipped(new Judge(wall), shots)).toBe(0)
    expect(longestStep(shots)).toBeLessThan(0.03)
    for (const shot of shots.slice(240)) expectNear(shot.position, [1, 1.5, -4])
    expect(shots.at(-1)!.lens.near).toBe(0.1)
  })

  test('between two cameras that are set right on a wall neither sticks nor jumps', async () => {
    const on = (x: number) => ({ position: [x, 1.5, -3], lookAt: [x, 1.5, 5] })
    const shots = await between(wallAt(-3), on(-5), on(5))
    expect(longestStep(shots)).toBeLessThan(0.3)
    expect(Math.min(...shots.map(({ lens }) => lens.near))).toBeCloseTo(0.1, 9)
  })

  test('is never inside a solid of the game’s own', () => {
    const slab: Obstacles = {
      sweep(sweep) {
        const gap = Math.abs(sweep.from.x) - 1 - sweep.radius
        const closing = Math.sign(sweep.from.x) * (sweep.from.x - sweep.to.x)
        if (gap < closing || gap <= 0) sweep.fraction = gap <= 0 ? 0 : gap / closing
      },
    }
    const studio = new Studio()
    studio.director.stage(Walls).add(slab)
    const [a, b] = [-5, 5].map((x) => studio.add(fixedShotRig, { position: [x, 0, 0], lookAt: [x, 0, 9] }))
    for (const { position } of studio.show(a).step().show(b).record(1))
      expect(Math.abs(position.x)).toBeGreaterThan(1)
    expectNear(studio.shot.position, [5, 0, 0])
  })
})

describe('a shake', () => {
  test.each([
    ['an orbit that is backed against it', orbitRig, { pitch: 0 }, -2],
    ['an eye 5 cm from it', firstPersonRig, { yaw: 1.5 }, -0.05],
    ['a fixed shot 2 cm from it', fixedShotRig, { position: [0, 1.5, -1.98] }, -2],
  ])('keeps out of the wall for %s', async (_, rig, props, z) => {
    const wall = wallAt(z)
    const judge = new Judge(wall)
    const studio = await studioIn(wall)
    const [rest] = studio.show(studio.add(rig as typeof orbitRig, props)).record(1 / 60)
    studio.shaker.add(1)
    studio.shaker.add(1, { kick: [0, 0, 8] })
    const shots = studio.record(1, 120)
    expect(shots.flatMap((shot) => judge.faults(shot, new Vector3(0, 1.5, 0)))).toEqual([])
    expect(longestStep(shots)).toBeGreaterThan(0.005)
    expectSameView(studio.shot, rest)
  })
})
