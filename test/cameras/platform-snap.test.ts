import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Film } from '../support/film'
import { forAll, within } from '../support/property'
import { aspects, flatFilm, largestStep, playerOnScreen } from './flat-support'

const GRAVITY = 20

describe.each([true, false])('with grounded published: %s', (published) => {
  /** Jumps `height` from where the player is and lands at `floor`. Calls `each` after every frame in the air. */
  function jump(take: Film, height: number, floor: number, fps: number, each?: () => void): void {
    const start = take.camera.target.position.y
    const top = Math.sqrt((2 * height) / GRAVITY)
    if (published) take.player.setState({ grounded: false })
    for (let time = 1 / fps; ; time += 1 / fps) {
      const y = start + height - (GRAVITY * (time - top) ** 2) / 2
      if (time > top && y <= floor) break
      take.moveTo(0, y, 0)
      take.step(1 / fps)
      each?.()
    }
    take.moveTo(0, floor, 0)
    if (published) take.player.setState({ grounded: true })
  }

  test('the view does not rise during a jump, and frames the platform after it', () => {
    const cases = fc.tuple(within(0.5, 3.9), within(0, 0.9), within(8, 240), aspects)
    forAll(cases, ([height, share, fps, aspect]) => {
      const take = flatFilm({ platformSnap: true, deadZone: 0.3 }, aspect)
      jump(take, height, height * share, fps, () => expect(take.shot.position.y).toBe(0))
      expect(take.run(3).shot.position.y).toBeCloseTo(height * share, 4)
      expect(take.director.context.settled).toBe(true)
    })
  })

  test('a long frame across the top of a jump is not a landing', () => {
    const take = flatFilm({ platformSnap: true })
    jump(take, (GRAVITY * 0.45 ** 2) / 2, 0, 10, () => expect(take.shot.position.y).toBe(0))
  })

  test('a long fall and a high jump stay on screen', () => {
    forAll(fc.tuple(within(0, 20), within(-60, -5), aspects), ([height, floor, aspect]) => {
      const take = flatFilm({ platformSnap: true }, aspect)
      jump(take, height, floor, 60, () => expect(Math.abs(playerOnScreen(take).y)).toBeLessThan(0.801))
      expect(take.run(3).shot.position.y).toBeCloseTo(floor, 4)
    })
  })

  test('a rigid view does not jump on landing', () => {
    const take = flatFilm({ platformSnap: true, smoothTime: 0 })
    jump(take, 3.5, 3, 60)
    expect(largestStep(take, 2)).toBeLessThan(0.4)
    expect(take.shot.position.y).toBeCloseTo(3)
  })
})

test('it leaves a top-down window alone', () => {
  const take = flatFilm({ platformSnap: true, plane: 'xz', deadZone: 0.5 })
  take.moveTo(0, 0, 2)
  expect(take.run(1).shot.position.z).toBeCloseTo(0)
})
