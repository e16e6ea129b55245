import fc from 'fast-check'
import { createPlayerStore, fromStore, GroupCamera, OrbitCamera } from 'r3f-game-cameras'
import { groupRig, orbitRig, type Shot, worldToScreen } from 'r3f-game-cameras/core'
import { createRef } from 'react'
import { type Group, Object3D, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import type { AnyProps } from '../support/cameras'
import { film, Film } from '../support/film'
import { expectNear, expectSameView } from '../support/geometry'
import { Judge } from '../support/judges'
import { box, generateLevel, group, play, seeded, wallAt } from '../support/level'
import { mount } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'
import { forAll, pointWithin, within } from '../support/property'
import { filmIn } from '../support/walls'
import { aspects, expectNoJump, PORTRAIT, rateGap, reach, record, seeds, shaped, wander } from './action'

/** Where each member is, or null while it is out. */
type Cast = (time: number) => (Vector3 | null)[]

const at = (x = 0, y = 0, z = 0) => new Vector3(x, y, z)
const open = (props: AnyProps, aspect = 16 / 9) => shaped(new Film(groupRig as never, props), aspect)

/** How much of the world is on screen, from top to bottom, at the subject. */
const heightOf = ({ lens, position, subject }: Shot): number =>
  lens.orthographic ? lens.viewHeight : 2 * lens.slope * position.distanceTo(subject)

function byRefs(cast: Cast, props: AnyProps, aspect: number, fps: number, seconds = 3): Shot[] {
  const refs = cast(0).map((current) => ({ current }))
  const move = (time: number) => cast(time).forEach((place, i) => (refs[i].current = place))
  return record(open({ ...props, targets: refs }, aspect), seconds, move, fps)
}

function byProps(cast: Cast, props: AnyProps, aspect: number, fps: number, seconds = 3): Shot[] {
  const take = open(props, aspect)
  const targets = (time: number) => cast(time).flatMap((place) => (place ? [place.toArray()] : []))
  return record(take, seconds, (time) => take.set({ ...props, targets: targets(time) }), fps)
}

const crowd = (seed: number, count: number, speed: number): Cast => {
  const paths = Array.from({ length: count }, (_, i) => wander(seed + i, 15, speed, 4))
  return (time) => paths.map((path) => path(time))
}

describe.each(['distance', 'fov', 'viewHeight'])('fitting by %s,', (fit) => {
  test('it shows every sphere inside the padding, and wastes no room', () => {
    const spheres = fc.array(fc.record({ point: pointWithin(20), radius: within(1, 4) }), { minLength: 1 })
    forAll(fc.tuple(aspects, spheres, within(0.2, 0.6)), ([aspect, targets, padding]) => {
      const props = { fit, targets, padding, minDistance: 1, minViewHeight: 0.1, minFov: 1 }
      const { shot } = open(props, aspect).step()
      const furthest = Math.max(...targets.map(({ point, radius }) => reach(shot, at(...point), radius)))
      expect(furthest).toBeLessThan(1 - padding + 1e-6)
      expect(furthest).toBeGreaterThan(0.75 * (1 - padding))
    })
  })

  test('no member leaves the screen, with any padding, smoothing and frame rate', () => {
    forAll(
      fc.tuple(aspects, seeds, within(0, 0.4), within(0, 2), fc.constantFrom(8, 30, 60)),
      ([aspect, seed, padding, smoothTime, fps]) => {
        const cast = crowd(seed, 1 + (seed % 6), 25)
        const shoot = seed % 2 ? byRefs : byProps
        const reaches = shoot(cast, { fit, padding, smoothTime }, aspect, fps).flatMap((shot, frame) =>
          cast(frame / fps).map((place) => reach(shot, place!, 0.5)),
        )
        expect(Math.max(...reaches)).toBeLessThan(1 + 1e-9)
      },
      20,
    )
  })

  test('it follows a crowd smoothly, and the same at 30 and 240 Hz', () => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const take = (fps: number) => byRefs(crowd(seed, 4, 12), { fit }, aspect, fps)
        expectNoJump(take)
        expect(rateGap(take)).toBeLessThan(0.005)
      },
      4,
    )
  })

  test.each(
    Object.entries<Cast>({
      'one joins from afar': (time) => [at(), at(4), time > 0.5 ? at(40, 0, 10) : null],
      'one leaves': (time) => [time > 0.5 ? null : at(40, 0, 10), at(), at(4)],
      'one comes and goes': (time) => [at(), time > 0.5 && time <= 1 ? at(20) : null, at(-3)],
      'one respawns': (time) => [at(), time > 0.5 ? at(-30) : at(10)],
    }),
  )('there is no jump when %s, and the rest stay on screen', (_, cast) => {
    for (const [shoot, aspect] of [
      [byRefs, PORTRAIT],
      [byProps, 16 / 9],
    ] as const) {
      const take = (fps: number) => shoot(cast, { fit }, aspect, fps, 1.5)
      expectNoJump(take)
      expect(rateGap(take)).toBeLessThan(0.02)
      const shots = shoot(cast, { fit }, aspect, 30, 6)
      expect(Math.max(...shots.map((shot) => reach(shot, at(), 0.5)))).toBeLessThan(1)
      for (const place of cast(2)) if (place) expect(reach(shots[60], place, 0.5)).toBeLessThan(1)
      expectSameView(shots.at(-1)!, shoot(() => cast(6), { fit }, aspect, 30, 0)[0], 0.01)
    }
  })

  test('the view does not pump when one member replaces its neighbour', () => {
    const heights = byRefs((time) => [at(), time > 0.5 ? at(33) : at(30)], { fit }, 16 / 9, 60).map(heightOf)
    expect(Math.min(...heights)).toBeGreaterThan(0.95 * heights[0])
  })

  test('it comes to rest on demand after a member moves, and after one leaves', async () => {
    const member = createPlayerStore()
    const camera = (...more: [number, number, number][]) => (
      <GroupCamera fit={fit as 'fov'} targets={[member, ...more]} />
    )
    const canvas = await resting(camera([20, 0, 0]))
    member.getState().setPose([-10, 0, 0])
    expectToRest(canvas)
    expect(canvas.camera.position.x).toBeCloseTo(4.7)
    await canvas.render(camera())
    expectToRest(canvas)
    expect(canvas.camera.position.x).toBeCloseTo(-10)
  })
})

test('each fit changes what it names, and no more than it has to', () => {
  const [near, far] = [3, 9].map((x) => ({ targets: [at(-x), at(x)] }))
  const [byDistance, byFov, flat] = ['distance', 'fov', 'viewHeight'].map((fit) =>
    [near, far].map((props) => film(groupRig, { fit, ...props }).shot),
  )
  expect(byDistance.map(({ lens }) => lens.fov)).toEqual([45, 45])
  expect(byDistance[0].position.length()).toBeCloseTo(10)
  expect(byDistance[1].position.length()).toBeGreaterThan(15)
  expectSameView(byFov[0], byFov[1])
  expect(byFov[1].lens.fov).toBeGreaterThan(2 * byFov[0].lens.fov)
  expect(flat.map(({ lens }) => lens.orthographic)).toEqual([true, true])
  expect(flat[0].lens.viewHeight).toBe(8)
  expect(flat[1].lens.viewHeight).toBeCloseTo((19 / 0.8) * (9 / 16))
})

test('a change of fit does not make the members jump on screen', () => {
  const targets = [at(-8, 0, 3), at(8, 0, -3)]
  const take = film(groupRig, { targets })
  for (const fit of ['fov', 'viewHeight', 'distance', 'viewHeight', 'fov']) {
    const before = worldToScreen(take.shot, targets[0]).setZ(0)
    take.set({ targets, fit })
    for (const shot of record(take, 3, undefined, 240)) {
      const now = worldToScreen(shot, targets[0]).setZ(0)
      expectNear(now, before, 0.01)
      expect(Math.abs(now.x)).toBeLessThan(1)
      before.copy(now)
    }
  }
})

test('weight draws the middle, and a member with none still shows', () => {
  const shotWith = (weight: number) =>
    film(groupRig, { targets: [{ point: [-10, 0, 0], weight }, at(10)] }).shot
  expectNear(shotWith(1).subject, [0, 0, 0])
  expectNear(shotWith(3).subject, [-5, 0, 0])
  expectNear(shotWith(0).subject, [10, 0, 0])
  expect(reach(shotWith(0), at(-10), 0.5)).toBeLessThan(0.81)
})

test('a new radius or weight is eased into', () => {
  expectNoJump((fps) => {
    const take = open({})
    const targets = (big: boolean) => [at(), { point: at(5), radius: big ? 6 : 1, weight: big ? 4 : 1 }]
    return record(take, 1.5, (time) => take.set({ targets: targets(time > 0.5) }), fps)
  })
})

test('a list that is made anew on every frame, in any order, gives the same shots', () => {
  const cast = crowd(5, 5, 15)
  const state = { places: cast(0) }
  const store = { getState: () => state }
  const list = () => state.places.map((_, i) => fromStore(store, ({ places }) => places[i]))
  const random = seeded(1)
  const [steady, remade] = [false, true].map((remake) => {
    const take = open({ targets: list() })
    return record(take, 2, (time) => {
      state.places = cast(time)
      if (remake) take.set({ targets: list().sort(() => random(-1, 1)) })
    })
  })
  steady.forEach((shot, frame) => expectSameView(remade[frame], shot, 0.01))
})

test('the work on 1,000 targets is ten times that on 100, also when the list is made anew', () => {
  const [few, many] = [100, 1000].map((count) => {
    let reads = 0
    const random = seeded(count)
    const places = Array.from({ length: count }, () => at(random(-50, 50), 0, random(-50, 50)))
    const store = { getState: () => (reads++, places) }
    const take = open({})
    const remake = () => take.set({ targets: places.map((_, i) => fromStore(store, (all) => all[i])) })
    const shot = record(take, 0.1, remake).at(-1)!
    expect(Math.max(...places.map((place) => reach(shot, place, 0.5)))).toBeLessThan(0.81)
    return reads
  })
  expect(many).toBeLessThanOrEqual(10 * few)
})

test('an inline array of moving points, rendered on every frame, is framed as steady targets are', async () => {
  const cast = crowd(2, 50, 15)
  const camera = (time: number) => <GroupCamera targets={cast(time).map((place) => place!.toArray())} />
  const steady = byRefs(cast, {}, 800 / 600, 60, 0.5)
  const canvas = await mount(camera(0))
  for (let frame = 1; frame < steady.length; frame++) {
    await canvas.render(camera(frame / 60))
    canvas.step()
    expectSameView(canvas.camera, steady[frame], 0.01)
  }
})

describe('bad members', () => {
  const refs = [createRef<Group>(), createRef<Group>()]
  const scene = (count: number) => (
    <>
      <OrbitCamera />
      <GroupCamera targets={refs} priority={1} />
      {refs.slice(0, count).map((ref, i) => (
        <group key={i} ref={ref} position={[10 + 20 * i, 0, 0]} />
      ))}
    </>
  )

  test('it steps aside while its refs are null, and frames those that are mounted', async () => {
    const canvas = await mount(scene(0))
    expectSameView(canvas.camera, film(orbitRig).shot)
    for (const [count, x] of [
      [2, 20],
      [1, 10],
    ]) {
      await canvas.render(scene(count))
      canvas.advance(4)
      expect(canvas.camera.position.x).toBeCloseTo(x)
    }
    const before = canvas.camera.clone()
    await canvas.render(scene(0))
    canvas.step()
    expectSameView(canvas.camera, before, 0.05)
    canvas.advance(2)
    expectNear(at(0, 1.5).project(canvas.camera).setZ(0), [0, 0, 0])
  })

  test.each([[[]], [[null, { current: null }]], [[at(NaN)]]])('%j is nothing to frame', (targets) => {
    expect(film(groupRig, { targets }).director.live).toBeNull()
  })

  test('one that is NaN leaves, and joins again when it recovers', () => {
    const member = new Object3D().translateX(20)
    const take = film(groupRig, { targets: [at(), member] })
    const both = take.shot.snapshot()
    member.position.x = NaN
    expectSameView(take.step().shot, both, 0.01)
    expectSameView(take.run(6).shot, film(groupRig, { targets: [at()] }).shot, 1e-3)
    member.position.x = 20
    expectSameView(take.run(6).shot, both, 1e-3)
  })

  test('weights that are all 0 count alike', () => {
    const targets = [-2, 6].map((x) => ({ point: at(x), weight: 0 }))
    expectNear(film(groupRig, { targets }).shot.subject, [2, 0, 0])
  })
})

describe('among walls', () => {
  test('a pillar that hides one member does not move it', () => {
    const runner = at(-6)
    const props = { targets: [runner, at(8)] }
    const level = group(box([-2, 2, 2], [0.6, 8, 0.6]))
    const [free, walled] = [open(props), filmIn(level, groupRig, props)].map((take) =>
      record(take, 4, (time) => runner.setX(2 * time - 6)),
    )
    const judge = new Judge(level)
    expect(walled.some((shot, frame) => judge.hides(shot.position, at(frame / 30 - 6)))).toBe(true)
    walled.forEach((shot, frame) => expectSameView(shot, free[frame], 0.1))
  })

  test('a wall that hides them all brings it in, and the view widens', () => {
    const targets = [at(-3), at(3)]
    const level = group(wallAt(-5))
    const take = filmIn(level, groupRig, { targets, yaw: 0 }).run(3)
    for (const place of targets) {
      expect(new Judge(level).faults(take.shot, place)).toEqual([])
      expect(reach(take.shot, place)).toBeLessThan(1)
    }
    expect(take.director.context.settled).toBe(true)
  })

  test.each([
    ['alone', 0, 0],
    ['with two others', 2, 0.02],
  ])('it never cuts a wall, and keeps a player who is %s in sight', (_, others, allowance) => {
    forAll(
      fc.tuple(aspects, seeds),
      ([aspect, seed]) => {
        const level = generateLevel(seed)
        const judge = new Judge(level.root)
        const places = Array.from({ length: others + 1 }, () => level.route[0].clone().setY(1))
        const take = shaped(filmIn(level.root, groupRig, { targets: places }), aspect)
        const trail: Vector3[] = []
        let hidden = 0
        const watch = () => {
          expect(judge.clips(take.shot)).toBe(false)
          hidden += Number(places.every((place) => judge.hides(take.shot.position, place)))
          trail.unshift(take.player.getState().position.clone().setY(1))
          places.forEach((place, i) => place.copy(trail[12 * i] ?? place))
        }
        play(take, level, seed, watch, 30)
        expect(hidden / trail.length).toBeLessThanOrEqual(allowance)
      },
      4,
    )
  })
})
