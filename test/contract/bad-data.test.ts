import { Group, Object3D } from 'three'
import { describe, expect, test } from 'vitest'
import { cameras, placeFor } from '../support/cameras'
import { film } from '../support/film'
import { expectSameView } from '../support/geometry'

describe.each(cameras)('$name', ({ rig, traits }) => {
  const away = placeFor(traits, 3)
  const resting = () => {
    const take = film(rig)
    take.moveTo(...away)
    return take.run(6).shot
  }

  test.each([NaN, Infinity])('holds its shot through a pose of %s, and recovers', (bad) => {
    const take = film(rig)
    const good = take.shot.snapshot()
    take.moveTo(bad, 0, 0)
    expectSameView(take.run(0.2).shot, good)
    take.player.getState().setPose([1, 0, 0], [bad, 0, 0, 1])
    expectSameView(take.run(0.2).shot, good)
    take.player.getState().setPose(away, [0, 0, 0, 1])
    expectSameView(take.run(6).shot, resting(), 1e-3)
  })

  test('holds its shot while its target is gone, and recovers', () => {
    const ref: { current: Object3D | null } = { current: new Object3D() }
    const take = film(rig, { target: ref })
    const good = take.shot.snapshot()
    ref.current = null
    expectSameView(take.run(0.2).shot, good)
    ref.current = new Object3D()
    ref.current.position.set(...away)
    expectSameView(take.run(6).shot, resting(), 1e-3)
  })

  test('holds its shot when its target leaves the scene', () => {
    const object = new Object3D()
    new Group().translateX(50).add(object)
    const take = film(rig, { target: object })
    const good = take.shot.snapshot()
    object.removeFromParent()
    expectSameView(take.run(0.5).shot, good)
    take.set({ target: { object, radius: 1 } })
    expectSameView(take.run(1).shot, good)
  })

  test('ignores an up or a velocity that makes no sense', () => {
    const take = film(rig)
    const good = take.shot.snapshot()
    for (const bad of [0, NaN, Infinity]) {
      take.player.getState().up.setScalar(bad)
      take.player.getState().setVelocity([bad, bad, bad])
      expectSameView(take.run(0.1).shot, good)
    }
  })

  test.each([NaN, -1, Infinity])('survives a frame of %s s', (dt) => {
    const take = film(rig)
    take.moveTo(...away)
    expect(take.step(dt).shot.isFinite()).toBe(true)
    expectSameView(take.run(6).shot, resting(), 1e-3)
  })

  test('recovers from intent that is not a number', () => {
    const take = film(rig)
    const good = take.shot.snapshot()
    take.intent.look.set(NaN, NaN)
    take.intent.move.setScalar(NaN)
    take.intent.zoom = take.intent.dolly = NaN
    expectSameView(take.step().shot, good)
    take.moveTo(...away)
    expectSameView(take.run(6).shot, resting(), 1e-3)
  })
})
