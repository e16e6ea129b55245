import fc from 'fast-check'
import { createPlayerStore, fromStore, LockOnCamera, OrbitCamera } from 'r3f-game-cameras'
import { lockOnRig, orbitRig, type Shot, worldToScreen } from 'r3f-game-cameras/core'
import { createRef } from 'react'
import { type Group, Object3D, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import type { AnyProps } from '../support/cameras'
import { film, Film } from '../support/film'
import { degrees, expectNear, expectSameView, forwardOf, pitchOf, rightOf } from '../support/geometry'
import { Judge } from '../support/judges'
import { generateLevel, play } from '../support/level'
import { mount } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { forAll, within } from '../support/property'
import { filmIn } from '../support/walls'
import {
  aspects,
  expectNoJump,
  motionOf,
  rateGap,
  reach,
  record,
  seeds,
  shaped,
  SHAPES,
  wander,
} from './action'

/** Where the feet of the player and of the opponent are. */
type Fight = (time: number) => [player: Vector3, opponent: Vector3]

const at = (x = 0, y = 0, z = 0) => new Vector3(x, y, z)
const headOf = (feet: Vector3) => feet.clone().add(at(0, 1.5))
const hop = (time: number, height: number) => height * Math.exp(-(((time - 1) / 0.3) ** 2))

function shoot(
  fight: Fight,
  { aspect = 16 / 9, fps = 60, seconds = 3, props = {} as AnyProps } = {},
): Shot[] {
  const opponent = new Object3D()
  const take = shaped(new Film(lockOnRig as never, { lockOn: opponent, ...props }), aspect)
  const move = (time: number) => {
    const [player, foe] = fight(time)
    take.moveTo(player.x, player.y, player.z)
    opponent.position.copy(foe)
  }
  return record(take, seconds, move, fps)
}

const furthestOut = (fight: Fight, shots: Shot[], fps = 60): number =>
  Math.max(
    ...shots.flatMap((shot, frame) => fight(frame / fps).map((feet) => reach(shot, headOf(feet), 0.3))),
  )

const melee = (seed: number): Fight => {
  const paths = [wander(seed, 2.5, 6), wander(seed + 1, 2.5, 4)]
  return (time) => [paths[0](time), paths[1](time)]
}

const moves = Object.entries<Fight>({
  'the player runs past': (time) => [at(0.5, 0, 5 * time - 4), at()],
  'the player runs past on the other side': (time) => [at(-0.5, 0, 5 * time - 4), at()],
  'the player runs straight through': (time) => [at(0, 0, 5 * time - 4), at()],
  'the player vaults over': (time) => [at(0, hop(time, 2.5), 4 * time - 4), at()],
  'the opponent leaps over': (time) => [at(), at(0, hop(time, 4), 6 - 6 * time)],
  'the opponent charges past': (time) => [at(), at(0.5, 0, 12 - 12 * time)],
})

describe('at rest', () => {
  test('puts the two at their screen positions, level, from `distance` away', () => {
    const screen = fc.tuple(within(-0.25, 0.25), within(-0.3, 0.3))
    forAll(
      fc.tuple(aspects, screen, screen, within(12, 30), within(-3, 3), within(-2, 1)),
      ([aspect, screenPosition, lockOnScreenPosition, range, bearing, height]) => {
        const foe = at(range * Math.sin(bearing), height, range * Math.cos(bearing))
        const props = { screenPosition, lockOnScreenPosition, minPitch: -1.5, maxPitch: 1.5 }
        const [shot] = shoot(() => [at(), foe], { aspect, props, seconds: 0 })
        expectNear(worldToScreen(shot, headOf(at())).setZ(0), [...screenPosition, 0])
        expectNear(worldToScreen(shot, headOf(foe)).setZ(0), [...lockOnScreenPosition, 0])
        expect(shot.position.distanceTo(headOf(at()))).toBeCloseTo(5)
        expect(rightOf(shot).y).toBeCloseTo(0)
      },
    )
  })

  test.each(SHAPES)('stays behind the player from 0.5 to 30 m apart, at an aspect of %f', (aspect) => {
    for (const range of [0.5, 1, 2, 4, 10, 30]) {
      const [shot] = shoot(() => [at(), at(0, 0, range)], { aspect, seconds: 0 })
      const [player, foe] = [at(), at(0, 0, range)].map((feet) => worldToScreen(shot, headOf(feet)))
      expectNear(player.clone().setZ(0), [-0.2, -0.15, 0])
      expect(foe.z).toBeGreaterThan(player.z)
      expect(foe.x).toBeGreaterThan(player.x)
    }
  })

  test('backs off to show the whole of a large opponent', () => {
    const centre = at(0, 4, 6)
    expect(reach(film(lockOnRig, { lockOn: { point: centre, radius: 5 } }).shot, centre, 5)).toBeLessThan(1)
  })
})

describe('keeps both on screen', () => {
  test('on random paths, with any smoothing and frame rate', () => {
    forAll(
      fc.tuple(aspects, seeds, within(0.5, 12), within(0, 1), fc.constantFrom(8, 30, 60)),
      ([aspect, seed, extent, smoothTime, fps]) => {
        const paths = [wander(seed, extent, 12, 3), wander(seed + 1, extent, 12, 5)]
        const fight: Fight = (time) => [paths[0](time), paths[1](time)]
        const shots = shoot(fight, { aspect, fps, seconds: 6, props: { smoothTime } })
        expect(furthestOut(fight, shots, fps)).toBeLessThan(1)
      },
    )
  })

  test('when props move a point on every frame', () => {
    const take = shaped(new Film(lockOnRig as never), SHAPES[0])
    const path = wander(3, 8, 12)
    const shots = record(take, 4, (time) => take.set({ lockOn: headOf(path(time)).toArray() }))
    expect(furthestOut((time) => [at(), path(time)], shots)).toBeLessThan(1)
  })
})

describe.each(moves)('when %s,', (_, fight) => {
  test.each(SHAPES)('it shows both and comes round smoothly, at an aspect of %f', (aspect) => {
    const take = (fps: number) => shoot(fight, { aspect, fps })
    const shots = take(240)
    expect(furthestOut(fight, shots, 240)).toBeLessThan(1)
    expectNoJump(take)
    expect(rateGap(take)).toBeLessThan(0.02)
    const { turnRate, furthest } = motionOf(shots, 240)
    expect(turnRate).toBeLessThan(degrees(260))
    expect(furthest).toBeLessThan(aspect < 1 ? 17 : 7)
    const [player, foe] = fight(3)
    expect(forwardOf(shots.at(-1)!).angleTo(foe.sub(player))).toBeLessThan(degrees(45))
  })
})

describe('in melee', () => {
  test('it neither whips round nor backs off far', () => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const { turnRate, furthest } = motionOf(shoot(melee(seed), { aspect, seconds: 10 }))
        expect(turnRate).toBeLessThan(degrees(220))
        expect(furthest).toBeLessThan(aspect < 1 ? 9 : 6)
      },
      20,
    )
  })

  test('a hop hardly tips the view', () => {
    const pitches = shoot((time) => [at(0, hop(time, 1.2), -1.5), at()]).map(pitchOf)
    expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThan(degrees(18))
  })
})

describe('a change of opponent', () => {
  const ways = Object.entries<(from: Vector3, to: Vector3) => [AnyProps, (take: Film) => void]>({
    'by prop': (from, to) => [{ lockOn: headOf(from) }, (take) => take.set({ lockOn: headOf(to) })],
    'within a ref': (from, to) => {
      const [first, second] = [from, to].map((place) => new Object3D().translateOnAxis(place, 1))
      const ref = { current: first }
      return [{ lockOn: ref }, () => (ref.current = second)]
    },
    'within a selector': (from, to) => {
      const state = { locked: { position: from } }
      const lockOn = fromStore({ getState: () => state }, ({ locked }) => locked)
      return [{ lockOn }, () => (state.locked = { position: to })]
    },
    'by a teleport': (from, to) => {
      const store = createPlayerStore()
      store.getState().setPose(from)
      return [{ lockOn: store }, () => store.getState().teleport(to)]
    },
  })

  test.each(ways)('%s is a smooth turn that does not back off', (_, way) => {
    forAll(
      fc.tuple(aspects, within(-3, 3), within(7, 30), within(1, 4)),
      ([aspect, bearing, far, near]) => {
        const places = [at(0, 0, near), at(far * Math.sin(bearing), 0, far * Math.cos(bearing))]
        const [from, to] = bearing > 0 ? places : places.reverse()
        const take = (fps: number) => {
          const [props, change] = way(from, to)
          const duel = shaped(new Film(lockOnRig as never, props), aspect)
          return record(duel, 2, (time) => time === (0.5 * fps + 1) / fps && change(duel), fps)
        }
        const shots = take(60)
        const { turnRate, furthest } = motionOf(shots)
        expectNoJump(take)
        expect(rateGap(take)).toBeLessThan(0.03)
        expect(turnRate).toBeLessThan(degrees(300))
        expect(furthest).toBeLessThan(6)
        expect(reach(shots.at(-1)!, headOf(to))).toBeLessThan(0.5)
      },
      6,
    )
  })

  test('is smooth when it is made again and again', () => {
    const foes = [at(0, 1.5, 5), at(8, 1.5, -3), at(-4, 3, -9)]
    expectNoJump((fps) => {
      const take = new Film(lockOnRig as never)
      return record(take, 3, (time) => take.set({ lockOn: foes[Math.ceil(4 * time) % 3] }), fps)
    })
  })
})

describe('with no opponent', () => {
  const opponent = createRef<Group>()
  const scene = (mounted: boolean) => (
    <>
      <OrbitCamera />
      <LockOnCamera lockOn={opponent} priority={1} />
      {mounted && <group ref={opponent} position={[8, 0, -2]} />}
    </>
  )

  test('it waits for a ref, and hands its direction on when that unmounts', async () => {
    const canvas = await mount(scene(false))
    expectSameView(canvas.camera, film(orbitRig).shot)
    await canvas.render(scene(true))
    canvas.advance(2)
    expectNear(at(8, 1.5, -2).project(canvas.camera).setZ(0), [0.1, 0.2, 0], 1e-3)

    const locked = canvas.camera.clone()
    await canvas.render(scene(false))
    canvas.step()
    expectSameView(canvas.camera, locked, 0.02)
    canvas.advance(2)
    expectNear(forwardOf(canvas.camera), forwardOf(locked), 1e-3)
    expectNear(at(0, 1.5).project(canvas.camera).setZ(0), [0, 0, 0])
  })

  test.each([null, undefined])('lockOn={%s} steps aside', (lockOn) => {
    expect(film(lockOnRig, { lockOn }).director.live).toBeNull()
  })

  test('a frame of NaN hardly shows', async () => {
    const foe = new Object3D().translateZ(6)
    const canvas = await mount(
      <>
        <OrbitCamera />
        <LockOnCamera lockOn={foe} priority={1} />
      </>,
    )
    const locked = canvas.camera.clone()
    foe.position.x = NaN
    canvas.step()
    foe.position.x = 0
    canvas.advance(1, { each: () => expectSameView(canvas.camera, locked, 0.05) })
    expectSameView(canvas.camera, locked)
  })
})

test.each([
  ['behind the player', [1, 0, -6]],
  ['right over the player', [0, 3, 0]],
  ['almost over the player', [0.01, 3, -0.02]],
  ['inside the player', [0, 0, 0]],
] as const)('comes to rest on demand with the opponent %s', async (_, place) => {
  const foe = createPlayerStore()
  foe.getState().setPose([0, 0, 5])
  const canvas = await resting(<LockOnCamera lockOn={foe} />)
  const before = canvas.camera.position.clone()
  foe.getState().setPose(place)
  expectToRest(canvas)
  expect(canvas.camera.position.distanceTo(before)).toBeGreaterThan(0.1)
  const { x, y } = headOf(at(...place)).project(canvas.camera)
  expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1)
})

test('never cuts a wall or loses sight of the player', () => {
  forAll(
    fc.tuple(aspects, seeds),
    ([aspect, seed]) => {
      const level = generateLevel(seed)
      const judge = new Judge(level.root)
      const foe = new Object3D()
      const path = wander(seed, 4, 6, 1)
      const take = shaped(filmIn(level.root, lockOnRig, { lockOn: foe }), aspect)
      const faults: string[] = []
      const watch = (time: number) => {
        faults.push(...judge.faults(take.shot, headOf(take.player.getState().position)))
        foe.position.copy(path(time)).z += 10
      }
      play(take, level, seed, watch, 30)
      expect(faults).toEqual([])
    },
    6,
  )
})
