import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cameras, camerasWith } from '../support/cameras'
import { film } from '../support/film'
import { degrees, pitchOf, yawOf } from '../support/geometry'
import { forAll, pointWithin, within } from '../support/property'

const frames = fc.array(
  fc.record({ look: pointWithin(4), place: pointWithin(20), zoom: within(-30, 30), dt: within(0, 0.3) }),
  { minLength: 5, maxLength: 30 },
)
const limited = cameras.filter(({ rig }) => 'minYaw' in rig.props)
const wrap = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle))

test.each(limited)('$name stays within any angle limits, whatever the player does', ({ rig }) => {
  const limits = fc.record({
    middle: within(-6, 6),
    reach: within(0, 2),
    min: within(-1.2, 0),
    max: within(0, 1.2),
  })
  forAll(fc.tuple(limits, frames), ([{ middle, reach, min, max }, script]) => {
    const take = film(rig, { minYaw: middle - reach, maxYaw: middle + reach, minPitch: min, maxPitch: max })
    for (const { look, place, dt } of script) {
      take.intent.look.fromArray(look)
      take.moveTo(...place)
      take.step(dt)
      expect(Math.abs(wrap(yawOf(take.shot) - middle))).toBeLessThan(reach + 1e-6)
      expect(pitchOf(take.shot)).toBeGreaterThan(min - 1e-6)
      expect(pitchOf(take.shot)).toBeLessThan(max + 1e-6)
    }
  })
})

test.each(cameras)('$name gives a shot that can be drawn, whatever the player does', ({ rig }) => {
  forAll(frames, (script) => {
    const take = film(rig)
    for (const { look, place, zoom, dt } of script) {
      take.intent.look.fromArray(look)
      take.intent.zoom = zoom
      take.moveTo(...place)
      const { lens, quaternion } = take.step(dt).shot
      expect(take.shot.isFinite()).toBe(true)
      expect(quaternion.length()).toBeCloseTo(1, 9)
      expect(Math.min(lens.fov, 180 - lens.fov, lens.viewHeight)).toBeGreaterThan(0)
    }
  })
})

describe.each(camerasWith('turns'))('$name', ({ rig }) => {
  test('look() sets absolute angles, within the limits', () => {
    const take = film(rig, { minYaw: -1, maxYaw: 1, maxPitch: 0.5 })
    take.camera.look(0.4, 0.2)
    expect(yawOf(take.step().shot)).toBeCloseTo(0.4)
    expect(pitchOf(take.shot)).toBeCloseTo(0.2)
    take.camera.look(2, 2)
    expect([take.camera.yaw, take.camera.pitch]).toEqual([1, 0.5])
  })

  test('stops short of straight up and down', () => {
    const take = film(rig, { minPitch: -Math.PI / 2, maxPitch: Math.PI / 2 })
    for (const side of [1, -1]) {
      take.intent.look.y = 10 * side
      expect(pitchOf(take.step().shot)).toBeCloseTo(degrees(89 * side), 6)
    }
  })

  describe.each([
    [179, -179, 2],
    [1090, 20, 10],
  ])('from %i° to %i°', (from, to, turn) => {
    test.each(['prop', 'look()'])(`turns ${turn}° by %s`, (way) => {
      const take = film(rig, { yaw: degrees(from), lookSmoothTime: 0.1 })
      if (way === 'prop') take.set({ yaw: degrees(to), lookSmoothTime: 0.1 })
      else take.camera.look(degrees(to), take.camera.pitch)
      let turned = 0
      for (let frame = 0; frame < 180; frame++) {
        const before = yawOf(take.shot)
        turned += Math.abs(wrap(yawOf(take.step().shot) - before))
      }
      expect(turned).toBeCloseTo(degrees(turn), 4)
    })
  })

  test('holds limits of 150° to 210°', () => {
    const take = film(rig, { yaw: degrees(-170), minYaw: degrees(150), maxYaw: degrees(210) })
    expect(take.camera.yaw).toBeCloseTo(degrees(190))
    take.intent.look.x = 5
    expect(yawOf(take.step().shot)).toBeCloseTo(degrees(150))
    take.intent.look.x = -5
    expect(yawOf(take.step().shot)).toBeCloseTo(degrees(-150))
  })

  test('eases into limits that tighten', () => {
    const take = film(rig, { yaw: 1 })
    take.set({ yaw: 1, minYaw: -0.2, maxYaw: 0.2 })
    expect(yawOf(take.step().shot)).toBeGreaterThan(0.95)
    expect(yawOf(take.run(3).shot)).toBeCloseTo(0.2)
  })
})
