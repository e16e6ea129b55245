import { Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { camerasWith } from '../support/cameras'
import { film, Film } from '../support/film'
import { expectNear, rightOf, upOf } from '../support/geometry'
import { forAll, pointWithin } from '../support/property'

const X = new Vector3(1, 0, 0)
const ups = pointWithin(1)
  .filter((up) => Math.hypot(...up) > 0.1)
  .map((up) => new Vector3(...up).normalize())

function expectLevel({ shot }: Film, up: Vector3): void {
  expect(rightOf(shot).dot(up)).toBeCloseTo(0, 5)
  expect(upOf(shot).dot(up)).toBeGreaterThan(0)
}

describe.each(camerasWith('level'))('$name', ({ rig }) => {
  test('is level from its first frame when Z is up', () => {
    const take = new Film(rig)
    const up = new Vector3(0, 0, 1)
    take.player.setState({ up })
    expectLevel(take.step(), up)
  })

  test('rolls to any new up without a jump', () => {
    forAll(ups, (up) => {
      const take = film(rig)
      take.player.setState({ up })
      for (let frame = 0; frame < 120; frame++) {
        const before = take.shot.quaternion.clone()
        expect(take.step().shot.quaternion.angleTo(before)).toBeLessThan(0.4)
      }
      expectLevel(take, up)
    })
  })

  test('turns over when gravity flips', () => {
    const take = film(rig)
    const up = new Vector3(0, -1, 0)
    take.player.setState({ up })
    expectLevel(take.run(3), up)
  })
})

test.each(camerasWith('turns'))(
  '$name keeps its heading on a walk over both poles of a planet',
  ({ rig }) => {
    const take = new Film(rig)
    take.moveTo(0, 20, 0)
    const right = rightOf(take.step().shot)
    for (let frame = 1; frame <= 600; frame++) {
      const turn = new Quaternion().setFromAxisAngle(X, (2 * Math.PI * frame) / 600)
      const up = new Vector3(0, 1, 0).applyQuaternion(turn)
      take.player.setState({ up, quaternion: turn, position: up.clone().multiplyScalar(20) })
      expectLevel(take.step(), up)
      expectNear(rightOf(take.shot), right)
    }
  },
)
