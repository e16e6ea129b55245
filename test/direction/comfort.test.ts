import { type CameraSettings, createCameraSettings } from 'r3f-game-cameras'
import {
  chaseRig,
  firstPersonRig,
  fixedShotRig,
  orbitRig,
  railRig,
  type RigDefinition,
} from 'r3f-game-cameras/core'
import { expect, test } from 'vitest'
import type { AnyProps } from '../support/cameras'
import { override } from '../support/dom'
import { yawOf } from '../support/geometry'
import { Studio } from './studio'

function under<Options>(settings: Partial<CameraSettings>, rig: RigDefinition<Options>, props?: AnyProps) {
  const studio = new Studio()
  Object.assign(studio.settings, settings)
  return studio.show(studio.add(rig, props)).step()
}

function running(studio: Studio, speed: number) {
  studio.walk = (time) => [0, 0, speed * time]
  return studio.record(3)
}

const scaledEffects: [keyof CameraSettings, (settings: Partial<CameraSettings>) => number][] = [
  [
    'shakeScale',
    (settings) => {
      const studio = under(settings, orbitRig)
      studio.shaker.add(1)
      studio.shaker.hold(1)
      return studio.record(0.1).at(-1)!.position.distanceTo(studio.director.aim.position)
    },
  ],
  [
    'bobScale',
    (settings) =>
      Math.max(
        ...running(under(settings, firstPersonRig, { headBob: true }), 5).map((shot) => shot.position.y),
      ) - 1.6,
  ],
  ['fovEffectScale', (settings) => running(under(settings, chaseRig, { fov: 60 }), 30).at(-1)!.lens.fov - 60],
]

test.each(scaledEffects)('%s scales its effect, down to nothing', (key, measure) => {
  const [full, half, none] = [1, 0.5, 0].map((scale) => measure({ [key]: scale }))
  expect(full).toBeGreaterThan(0.01)
  expect(half).toBeCloseTo(full / 2, 4)
  expect(none).toBeCloseTo(0, 9)
})

test('fovOffset widens the cameras that the player steers, and leaves composed shots alone', () => {
  const fovs = [orbitRig, firstPersonRig, chaseRig, fixedShotRig, railRig].map(
    (rig) => under({ fovOffset: 15 }, rig as RigDefinition<unknown>, { fov: 60 }).shot.lens.fov,
  )
  expect(fovs).toEqual([75, 75, 75, 60, 60])
  expect(under({ fovOffset: 500 }, orbitRig).shot.lens.fov).toBe(170)
})

test.each([{ autoRotate: true }, { recenter: true }])('autoTurn switches %o off', (props) => {
  const [on, off] = [true, false].map((autoTurn) =>
    yawOf(running(under({ autoTurn }, orbitRig, { yaw: 1, ...props }), 4).at(-1)!),
  )
  expect(Math.abs(on - 1)).toBeGreaterThan(0.5)
  expect(off).toBeCloseTo(1, 9)
})

test.each([
  [0.25, true],
  [0.7, false],
])('with reduced motion, a blend of %f s is played: %s', (seconds, played) => {
  const studio = under({ reducedMotion: true }, orbitRig)
  studio.show(studio.add(firstPersonRig), seconds).step()
  expect(studio.director.blending !== null).toBe(played)
})

test('with reduced motion, a ride is shown as stills, and takes as long', () => {
  let ended = 0
  const studio: Studio = under({ reducedMotion: true }, railRig, {
    speed: 5,
    onEnd: () => (ended = studio.time),
  })
  const places = new Set(studio.record(9).map(({ position }) => Math.round(position.x * 10) / 10))
  expect([...places]).toEqual([-20, -7.5, 5, 17.5])
  expect(ended).toBeCloseTo(8, 1)
})

test('prefers-reduced-motion sets the defaults, which a game may overrule', () => {
  override(globalThis, 'matchMedia', (query: string) => ({
    matches: query === '(prefers-reduced-motion: reduce)',
  }))
  const calm = { shakeScale: 0, bobScale: 0, fovEffectScale: 0, autoTurn: false, reducedMotion: true }
  expect(createCameraSettings().getState()).toMatchObject(calm)
  expect(createCameraSettings({ shakeScale: 0.5 }).getState()).toMatchObject({ ...calm, shakeScale: 0.5 })
  expect(createCameraSettings().getInitialState(), 'what React hydrates with').toMatchObject({
    shakeScale: 1,
  })
  expect(createCameraSettings({ reducedMotion: false }).getState()).toMatchObject({ shakeScale: 1 })
})

test('without matchMedia, as on a server, the defaults are the full effects', () => {
  override(globalThis, 'matchMedia', undefined)
  expect(createCameraSettings().getState()).toMatchObject({ shakeScale: 1, reducedMotion: false })
})
