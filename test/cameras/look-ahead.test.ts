import fc from 'fast-check'
import { fixedShotRig, ortho2DRig, railRig, type RigDefinition } from 'r3f-game-cameras/core'
import { describe, expect, test } from 'vitest'
import { Film } from '../support/film'
import { forAll, within } from '../support/property'
import { aspects, playerOnScreen, walk } from './flat-support'

const rail = [-60, 60].map((x) => [x, 0, 20])

describe.each([
  { name: 'Ortho2DCamera', rig: ortho2DRig, props: {} },
  { name: 'FixedShotCamera', rig: fixedShotRig, props: { position: [0, 0, 20] } },
  { name: 'RailCamera', rig: railRig, props: { path: rail } },
])('look-ahead on $name', ({ rig, props }) => {
  const common = { ...props, deadZone: 0, pivot: [0, 0, 0] }

  /** The player has run to `x` and stopped. */
  function afterRun(x: number, lookAhead: unknown = true, aspect = 16 / 9): Film {
    const take = new Film(rig as RigDefinition<unknown>, { ...common, lookAhead })
    Object.assign(take.director.context.viewport, { width: 900 * aspect, height: 900 })
    walk(take.step(), [[x, 0]], 6)
    return take.run(4, undefined, 15)
  }

  test('shows the way that the player went, and rests there', () => {
    for (const side of [1, -1]) {
      const take = afterRun(4 * side).run(3)
      expect(playerOnScreen(take).x * side).toBeLessThan(-0.1)
      expect(take.director.context.settled).toBe(true)
    }
  })

  test('does not flip on taps, and does on a turn', () => {
    const taps = fc.array(within(0.05, 0.95), { minLength: 1, maxLength: 5 })
    forAll(
      fc.tuple(taps, within(0.3, 2), aspects),
      ([shares, threshold, aspect]) => {
        const take = afterRun(4, { threshold }, aspect)
        const lead = playerOnScreen(take).x
        for (const share of shares) {
          walk(take, [[4 - share * threshold, 0]], 6)
          expect(playerOnScreen(take.run(2, undefined, 15)).x / lead).toBeCloseTo(1, 1)
        }
        walk(take, [[4 - 1.1 * threshold, 0]], 6)
        expect(playerOnScreen(take.run(4, undefined, 15)).x / lead).toBeCloseTo(-1, 0)
      },
      15,
    )
  })

  test('ignores a jump', () => {
    const take = afterRun(0)
    walk(take, [[0, 3]], 6)
    const { x, y } = playerOnScreen(take.run(4))
    expect(Math.hypot(x, y)).toBeLessThan(1e-3)
  })

  test('keeps the player on screen however far it leads', () => {
    forAll(
      aspects,
      (aspect) => {
        expect(playerOnScreen(afterRun(4, { distance: 12 }, aspect)).x).toBeGreaterThan(-0.801)
      },
      10,
    )
  })

  test('takes a new distance while the player stands, and eases off', () => {
    const take = afterRun(4)
    const lead = playerOnScreen(take).x
    take.set({ ...common, lookAhead: { distance: 1 } })
    expect(playerOnScreen(take.run(4)).x / lead).toBeCloseTo(0.5, 1)
    take.set(common)
    expect(playerOnScreen(take.step()).x / lead).toBeCloseTo(0.5, 1)
    expect(playerOnScreen(take.run(4)).x).toBeCloseTo(0, 3)
  })

  test('is forgotten on a teleport', () => {
    const take = afterRun(4)
    take.player.getState().teleport([-9, 0, 0])
    expect(playerOnScreen(take.step()).x).toBeCloseTo(0, 5)
    expect(playerOnScreen(take.run(1)).x).toBeCloseTo(0, 5)
  })
})
