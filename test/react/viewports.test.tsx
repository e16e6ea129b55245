import { View } from '@react-three/drei/web/View.js'
import { createPortal, useThree } from '@react-three/fiber'
import { OrbitCamera } from 'r3f-game-cameras'
import { type PerspectiveCamera, Scene } from 'three'
import { expect, test, vi } from 'vitest'
import { addElement, dragOn } from '../support/dom'
import { expectNear, yawOf } from '../support/geometry'
import { flush, mount, probe } from '../support/mount'

function pane(width: number, distance: number) {
  const element = addElement('<div></div>')
  const box = new DOMRect(0, 0, width, 200)
  element.getBoundingClientRect = () => box
  const state = probe(function useGetState() {
    return useThree(({ get }) => get)
  })
  const view = (
    <View key={width} track={{ current: element }}>
      <OrbitCamera target={[0, 0, 0]} distance={distance} />
      <state.Probe />
    </View>
  )
  return { element, box, view, state, camera: () => state.current().camera as PerspectiveCamera }
}

test("two of drei's Views each have their own camera, aspect and input", async () => {
  const [left, right] = [pane(200, 3), pane(600, 8)]
  const canvas = await mount([left.view, right.view])
  await vi.waitUntil(() => right.state.current?.().events.connected === right.element)
  await flush()
  canvas.step()
  dragOn(left.element, 100)
  right.box.width = 400
  canvas.step()

  const read = (camera: PerspectiveCamera) => [camera.position.length(), camera.aspect, yawOf(camera)]
  const near = (...values: number[]) => values.map((value) => expect.closeTo(value))
  expect(read(left.camera())).toEqual(near(3, 1, -0.5))
  expect(read(right.camera())).toEqual(near(8, 2, 0))
  expectNear(canvas.camera.position, [0, 0, 5])
})

test('two canvases each have their own camera, aspect and input', async () => {
  const wide = await mount(<OrbitCamera target={[0, 0, 0]} smoothTime={0} />, { width: 1200 })
  const square = await mount(<OrbitCamera target={[0, 0, 0]} smoothTime={0} />, { width: 600 })
  square.input.drag(100, 0)
  square.input.keyDown('Minus')
  for (const canvas of [wide, square]) canvas.advance(1)
  expect([wide, square].map(({ camera }) => (camera as PerspectiveCamera).aspect)).toEqual([2, 1])
  expect([wide, square].map(({ camera }) => yawOf(camera))).toEqual([expect.closeTo(0), expect.closeTo(-0.5)])
  expect([wide, square].map(({ camera }) => camera.position.length())).toEqual([
    expect.closeTo(5),
    expect.closeTo(10),
  ])
})

test("a camera in an ordinary portal joins its parent's director", async () => {
  const canvas = await mount(
    <>
      <OrbitCamera />
      {createPortal(<OrbitCamera priority={1} pitch={0} distance={9} />, new Scene())}
    </>,
  )
  expectNear(canvas.camera.position, [0, 1.5, -9])
})
