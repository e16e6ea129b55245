import { type Shot, worldToScreen } from 'r3f-game-cameras/core'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { cameras } from '../support/cameras'
import { forwardOf, rightOf, upOf } from '../support/geometry'
import { seeded } from '../support/level'
import { Studio } from './studio'

const SECONDS = 5
const stroll = (time: number): [number, number, number] => [
  3 * (1 - Math.cos(time)),
  0,
  time - Math.sin(time),
]

/** Switches among every rig at random moments, which are the same at any multiple of 60 fps. */
function switchAtRandom(seed: number, fps: number, among = cameras): { shots: Shot[]; aims: Shot[] } {
  const random = seeded(seed)
  const studio = new Studio()
  const all = among.map(({ rig }) => studio.add(rig))
  const pick = () => all[Math.floor(random(0, all.length))]
  studio.show(pick()).step(0)
  studio.walk = stroll
  const shots: Shot[] = []
  const aims: Shot[] = []
  while (shots.length < SECONDS * fps) {
    const easing = ['smooth', 'smoother', 'fastStart', 'slowStart'][Math.floor(random(0, 4))]
    studio.show(pick(), { duration: random(0.5, 1.5), easing })
    for (let frames = Math.ceil(random(0, 1) ** 2 * 90) * (fps / 60); frames--;) {
      shots.push(studio.step(1 / fps).shot.snapshot())
      aims.push(studio.director.aim.snapshot())
    }
  }
  return { shots, aims }
}

const measures: Record<string, (shot: Shot) => Vector3> = {
  position: (shot) => shot.position,
  forward: forwardOf,
  up: upOf,
  lens: ({ lens }) => new Vector3(lens.flatness, lens.near, Math.log(lens.far)),
  fov: ({ lens }) => new Vector3(lens.fov * (1 - lens.flatness), lens.viewHeight * lens.flatness, 0),
}

/** The greatest change in one frame, and the greatest change of that change. */
function roughness(values: Vector3[]): { step: number; kink: number } {
  const steps = values.slice(1).map((value, i) => value.clone().sub(values[i]))
  return {
    step: Math.max(...steps.map((step) => step.length())),
    kink: Math.max(...steps.slice(1).map((step, i) => step.distanceTo(steps[i]))),
  }
}

const seeds = Array.from({ length: 12 }, (_, seed) => seed)

// With frames 8 times shorter, a smooth step is 8 times smaller and its change 64 times.
// A jump in value would not shrink at all, and one in velocity only 8 times.
test.each(seeds)('random switches among all rigs are continuous in value and velocity (seed %i)', (seed) => {
  const [coarse, fine] = [120, 960].map((fps) => switchAtRandom(seed, fps).aims)
  for (const [name, measure] of Object.entries(measures)) {
    const [before, after] = [coarse, fine].map((shots) => roughness(shots.map(measure)))
    expect(after.step, `${name} step`).toBeLessThan(before.step / 6 + 1e-9)
    expect(after.kink, `${name} kink`).toBeLessThan(before.kink / 20 + 1e-9)
  }
})

test.each(seeds)('what is drawn never jumps, though the kind of camera changes (seed %i)', (seed) => {
  const { shots } = switchAtRandom(seed, 480)
  for (let i = 1; i < shots.length; i++) {
    if (shots[i].lens.orthographic === shots[i - 1].lens.orthographic) continue
    const point = new Vector3(...stroll(i / 480)).addScalar(1)
    const [before, after] = [shots[i - 1], shots[i]].map((shot) => worldToScreen(shot, point).setZ(0))
    expect(after.distanceTo(before)).toBeLessThan(0.02)
  }
  expect(shots.every((shot) => shot.isFinite())).toBe(true)
})

test.each(seeds)('no roll appears among level cameras (seed %i)', (seed) => {
  const rolls = switchAtRandom(seed, 60).shots.map((shot) => Math.abs(rightOf(shot).y))
  expect(Math.max(...rolls)).toBeLessThan(1e-6)
})
