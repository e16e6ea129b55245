import fc from 'fast-check'
import { firstPersonRig, flyRig, type Obstacles, orbitRig, Walls } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { film as openFilm } from '../support/film'
import { expectNear } from '../support/geometry'
import { Judge } from '../support/judges'
import { box, generateLevel, group, play, wallAt } from '../support/level'
import { forAll, within } from '../support/property'
import { armOf, filmIn } from '../support/walls'

function faultsInPlay(
  rig: typeof orbitRig | typeof firstPersonRig,
  props: object,
  seed: number,
  aspect = 16 / 9,
  fps = 60,
): string[] {
  const level = generateLevel(seed)
  const judge = new Judge(level.root)
  const film = filmIn(level.root, rig as typeof orbitRig, { ...props })
  const faults: string[] = []
  Object.assign(film.director.context.viewport, { width: 600 * aspect, height: 600 })
  play(
    film,
    level,
    seed,
    (time) => {
      const head = film.player.getState().position.clone().setY(1.5)
      for (const fault of judge.faults(film.shot, head)) faults.push(`${fault} at ${time.toFixed(2)} s`)
    },
    fps,
  )
  return faults
}

const lenses = fc.record({
  near: within(0.01, 0.6),
  fov: within(20, 120),
  aspect: within(0.4, 3.5),
  seed: fc.nat(1000),
})

describe('in seeded play', () => {
  test('a camera that does not collide is caught by both judges', () => {
    const faults = faultsInPlay(orbitRig, { collide: false }, 1).map((fault) => fault.split(' ')[0])
    expect(new Set(faults)).toEqual(new Set(['clipped', 'hidden']))
  })

  test.each([
    ['default props', {}],
    ['a right shoulder', { shoulder: 0.75, distance: 3 }],
    ['a left shoulder and a lagging pivot', { shoulder: -0.75, smoothTime: 0.6 }],
    ['a long arm and a lagging pivot', { distance: 12, smoothTime: 1 }],
  ])('an orbit with %s never clips or loses the head', (_, props) => {
    for (const [seed, fps] of [
      [1, 60],
      [2, 8],
      [3, 144],
    ])
      expect(faultsInPlay(orbitRig, props, seed, 16 / 9, fps)).toEqual([])
  })

  test.each([
    ['an orbit', orbitRig, {}],
    ['an orbit over the shoulder', orbitRig, { shoulder: 0.6 }],
    ['a first-person eye set forward', firstPersonRig, { eye: [0, 1.5, 0.3], headBob: true }],
  ])('%s is clear with any lens', (_, rig, props) => {
    forAll(
      lenses,
      ({ seed, aspect, ...lens }) => {
        expect(faultsInPlay(rig, { ...props, ...lens }, seed, aspect, 30)).toEqual([])
      },
      10,
    )
  })
})

describe('an orbit', () => {
  test('is in front of the wall in its first frame, and after a teleport', () => {
    const level = group(wallAt(-2))
    const judge = new Judge(level)
    const film = filmIn(level, orbitRig, { pitch: 0 }).step()
    expect(judge.faults(film.shot)).toEqual([])
    expect(armOf(film)).toBeGreaterThan(1.5)
    film.player.getState().teleport([1000, 0, 0])
    expect(armOf(film.step())).toBeCloseTo(5)
    film.player.getState().teleport([0, 0, -1])
    expect(judge.faults(film.step().shot)).toEqual([])
  })

  test.each([0.15, 0.05, 0.002])('turns all the way round a head %f m from a wall', (gap) => {
    const level = group(wallAt(-gap))
    const judge = new Judge(level)
    const film = filmIn(level, orbitRig, { near: 0.3 })
    for (let yaw = 0; yaw < 7; yaw += 0.05) {
      film.camera.look(yaw, -0.3)
      expect(judge.faults(film.step().shot)).toEqual([])
    }
    film.camera.look(Math.PI, 0)
    expect(armOf(film.run(5))).toBeCloseTo(5, 2)
  })

  test('gives up its shoulder, not its distance, to a wall at that side', () => {
    const level = group(box([-0.4, 0, 0], [0.2, 40, 40]))
    const film = filmIn(level, orbitRig, { shoulder: 0.75, pitch: 0 }).run(1)
    expect(new Judge(level).faults(film.shot)).toEqual([])
    expect(film.shot.position.x).toBeGreaterThan(-0.3)
    expect(film.shot.position.z).toBeCloseTo(-5, 2)
    film.moveTo(3, 0, 0)
    expectNear(film.run(5).shot.position, [2.25, 1.5, -5], 0.01)
  })

  test.each([2, 30])('keeps in front of a door that slides across its arm at %i m/s', (speed) => {
    const door = box([-4, 1.5, -4.9], [3, 3, 0.1])
    const film = filmIn(group(door), orbitRig, { pitch: 0 }).step()
    while (door.position.x < 0) {
      door.position.x += speed / 60
      film.step()
      expect(new Judge(door).faults(film.shot)).toEqual([])
    }
  })

  test('passes through walls while collide is false', () => {
    const film = filmIn(group(wallAt(-2)), orbitRig, { collide: false }).step()
    expect(armOf(film)).toBeCloseTo(5)
    film.set({ collide: true })
    expect(film.step().shot.position.z).toBeGreaterThan(-2)
  })

  test("is stopped by a game's own obstacles until they are removed", () => {
    const plane: Obstacles = {
      sweep(sweep) {
        const gap = sweep.from.z + 2 - sweep.radius
        const fraction = gap <= 0 ? 0 : gap / Math.max(sweep.from.z - sweep.to.z, 0)
        if (fraction >= sweep.fraction) return
        sweep.fraction = fraction
        sweep.normal.set(0, 0, 1)
      },
    }
    const film = openFilm(orbitRig, { pitch: 0 })
    const remove = film.director.stage(Walls).add(plane)
    expect(new Judge(wallAt(-2)).faults(film.step().shot)).toEqual([])
    expect(armOf(film.run(1))).toBeGreaterThan(1.5)
    remove()
    expect(armOf(film.run(5))).toBeCloseTo(5, 2)
  })
})

test('a first-person eye stays put beside a wall, and has its near plane back after', () => {
  const level = group(wallAt(-0.04))
  const film = filmIn(level, firstPersonRig, { yaw: 2.5 }).step()
  expect(new Judge(level).clips(film.shot)).toBe(false)
  expectNear(film.shot.position, [0, 1.6, 0])
  film.moveTo(0, 0, 2)
  expect(film.step().shot.lens.near).toBe(0.1)
})

describe('a fly camera', () => {
  function fly(level: ReturnType<typeof group>, props: object, seconds: number, fps = 60) {
    const judge = new Judge(level)
    const film = filmIn(level, flyRig, { position: [0, 0, 0], ...props }).step()
    for (let frame = 0; frame < seconds * fps; frame++) {
      const before = film.shot.position.clone()
      film.intent.move.z = 1
      expect(judge.faults(film.step(1 / fps).shot, before)).toEqual([])
    }
    return film
  }

  test.each([30, 60, 240])('slides along a wall at %i Hz, losing only its speed into it', (fps) => {
    const { position } = fly(group(wallAt(-1)), { yaw: 0.75 * Math.PI, smoothTime: 0 }, 2, fps).shot
    expect(position.x).toBeCloseTo(12 * Math.SQRT1_2, 1)
    expect(position.z).toBeLessThan(-0.7)
  })

  test.each([0.3, 0.8, 1.3])(
    'comes to rest in a corner whose walls are each turned by %f, and backs out at once',
    (turn) => {
      const walls = [turn, -turn].map((angle) => group(wallAt(0)).translateZ(-4).rotateY(angle))
      const film = fly(group(...walls), { yaw: Math.PI - 0.1 }, 3)
      const corner = film.shot.position.clone()
      expect(corner.distanceTo(new Vector3(0, 0, -4))).toBeLessThan(1)
      expectNear(film.run(0.5, () => (film.intent.move.z = 1)).shot.position, corner, 0.005)
      expect(film.run(0.5, () => (film.intent.move.z = -1)).shot.position.z).toBeGreaterThan(corner.z + 1)
    },
  )

  test('does not tunnel at speed', () => {
    expect(fly(group(wallAt(-3)), { yaw: Math.PI, speed: 500 }, 1, 10).shot.position.z).toBeGreaterThan(-3)
  })

  test('that starts nearer a wall than its radius does not creep through', () => {
    expect(fly(group(wallAt(-0.05)), { yaw: Math.PI }, 2).shot.position.z).toBeGreaterThan(-0.05)
  })
})
