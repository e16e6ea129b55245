import { useFrame } from '@react-three/fiber'
import { OrbitCamera, PlayerTracker, PoseBuffer } from 'r3f-game-cameras'
import { createRef, type ReactNode } from 'react'
import type { Group } from 'three'
import { describe, expect, test } from 'vitest'
import { mount } from '../support/mount'

const ridden = createRef<Group>()

function Platform() {
  useFrame((_, delta) => (ridden.current!.position.x += 10 * delta))
  return (
    <group ref={ridden}>
      <PlayerTracker />
    </group>
  )
}

/** Takes over rendering at priority 1, which is how `EffectComposer` joins the frame. */
function Composer() {
  useFrame(({ gl, scene, camera }) => gl.render(scene, camera), 1)
  return null
}

const platform = <Platform key="platform" />
const camera = <OrbitCamera key="camera" smoothTime={0} blend={0} />

describe.each<[string, ReactNode]>([
  ['R3F', null],
  ['a composer', <Composer key="composer" />],
])('drawn by %s', (_, composer) => {
  test.each([
    ['before', [camera, platform], [camera, platform]],
    ['after', [platform, camera], [platform, camera]],
    ['seconds after', [platform], [camera, platform]],
  ])('a camera mounted %s a moving platform has no lag, with one draw a frame', async (_, first, second) => {
    const canvas = await mount([composer, ...first])
    canvas.advance(2)
    await canvas.render([composer, ...second])
    const drawsBefore = canvas.draws
    for (let frame = 0; frame < 10; frame++) {
      canvas.step()
      expect(canvas.camera.position.x).toBeCloseTo(ridden.current!.position.x, 6)
    }
    expect(canvas.draws - drawsBefore).toBe(10)
  })
})

test("a PoseBuffer moves body and camera evenly at 144 Hz from a game's 50 Hz loop", async () => {
  const poses = new PoseBuffer(50)
  const body = createRef<Group>()
  const canvas = await mount([
    <PlayerTracker key="body" ref={body} poses={poses} />,
    <OrbitCamera key="camera" />,
  ])
  for (let frame = 1, tick = 0; frame <= 432; frame++) {
    while (tick / 50 <= frame / 144) poses.push([(5 * tick++) / 50, 0, 0])
    const before = [body.current!.position.x, canvas.camera.position.x]
    canvas.step(1 / 144)
    if (frame < 200) continue
    expect(body.current!.position.x - before[0]).toBeCloseTo(5 / 144, 5)
    expect(canvas.camera.position.x - before[1]).toBeCloseTo(5 / 144, 5)
    expect((5 * frame) / 144 - body.current!.position.x).toBeLessThan((2 * 5) / 50)
  }
})
