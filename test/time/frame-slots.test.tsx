import { Html } from '@react-three/drei/web/Html.js'
import { useFrame } from '@react-three/fiber'
import { AfterCamera, OrbitCamera, useAfterCamera } from 'r3f-game-cameras'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { mount, player } from '../support/mount'

// The frame slots lean on how R3F orders and counts its subscribers. These fail if that changes.

test("drei's Html in AfterCamera is placed by this frame's camera, and R3F still draws", async () => {
  const canvas = await mount(
    <>
      <AfterCamera>
        <Html wrapperClass="label" />
      </AfterCamera>
      <OrbitCamera smoothTime={0} />
    </>,
  )
  for (let frame = 1; frame <= 5; frame++) {
    player().setPose([frame / 2, 0, 0])
    canvas.step()
    const { transform } = document.querySelector<HTMLElement>('.label')!.style
    const expected = 400 + 400 * new Vector3().project(canvas.camera).x
    expect(parseFloat(transform.replace('translate3d(', ''))).toBeCloseTo(expected, 3)
  }
  expect(canvas.draws).toBe(6)
})

test('the camera moves after plain callbacks, and before useAfterCamera and a render callback', async () => {
  const seen: Record<string, number> = {}
  function Game() {
    useFrame(({ camera }) => (seen.render = camera.position.x), 1)
    useAfterCamera(({ camera }) => (seen.after = camera.position.x))
    useFrame(({ camera }) => (seen.plain = camera.position.x))
    return null
  }
  const canvas = await mount([<OrbitCamera key="camera" smoothTime={0} />, <Game key="game" />])
  player().setPose([7, 0, 0])
  canvas.step()
  expect(seen).toEqual({ plain: expect.closeTo(0), after: expect.closeTo(7), render: expect.closeTo(7) })
})
