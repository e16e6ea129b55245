import { type CameraHandle, useCameraDirector, usePlayerStore } from 'r3f-game-cameras'
import { createRef, Profiler } from 'react'
import type { Group } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { cameras, camerasWith } from '../support/cameras'
import { expectSameView, yawOf } from '../support/geometry'
import { flush, mount, player, probe } from '../support/mount'

describe.each(cameras)('$name', ({ name, Camera, useCamera }) => {
  test("drives R3F's camera with the shot in its ref", async () => {
    const ref = createRef<CameraHandle>()
    const { camera } = await mount(<Camera ref={ref} near={0.3} far={77} />)
    expect(ref.current!.name).toBe(name)
    expectSameView(camera, ref.current!.shot)
    expect([camera.near, camera.far]).toEqual([0.3, 77])
  })

  test("has a hook that returns the ref's handle", async () => {
    const ref = createRef<CameraHandle>()
    const hook = probe(function useHandles() {
      return { handle: useCamera({ ref }), live: useCameraDirector().live }
    })
    await mount(<hook.Probe />)
    await flush()
    expect(hook.current.handle).toBe(ref.current)
    expect(hook.current.live).toBe(ref.current)
  })

  test('carries its children while it is live, and hides them otherwise', async () => {
    const gun = createRef<Group>()
    const scene = (active: boolean) => (
      <group position={[3, 4, 5]} rotation-y={1}>
        <Camera active={active}>
          <group ref={gun} />
        </Camera>
      </group>
    )
    const canvas = await mount(scene(true))
    canvas.input.drag(50, 20)
    canvas.advance(0.2, { each: (time) => player().setPose([9 * time, 0, 0]) })
    const expected = canvas.camera.matrixWorld.elements.map((value) => expect.closeTo(value, 6))
    expect(gun.current!.matrixWorld.elements).toEqual(expected)
    await canvas.render(scene(false))
    canvas.step()
    expect(gun.current!.parent!.visible).toBe(false)
  })

  test('renders nothing in React while the game plays', async () => {
    const onRender = vi.fn()
    const watcher = probe(function useWatched() {
      return [useCameraDirector(), usePlayerStore((state) => state.position)]
    })
    const canvas = await mount(
      <Profiler id="game" onRender={onRender}>
        <Camera />
        <watcher.Probe />
      </Profiler>,
    )
    await flush()
    const before = [onRender.mock.calls.length, watcher.renders]
    canvas.input.drag(40, 10)
    canvas.input.wheel(1)
    canvas.advance(1, { each: (time) => player().setPose([time, 0, 0]) })
    await flush()
    expect([onRender.mock.calls.length, watcher.renders]).toEqual(before)
  })

  test('holds its shot on a 0x0 canvas, and recovers', async () => {
    const canvas = await mount(<Camera />)
    const good = canvas.camera.projectionMatrix.clone()
    canvas.resize(0, 0)
    canvas.step()
    expect(canvas.camera.projectionMatrix).toEqual(good)
    canvas.resize(500, 500)
    canvas.step()
    const { elements } = canvas.camera.projectionMatrix
    expect(elements[0]).toBeCloseTo(elements[5])
  })

  test('ignores every device with input={false}', async () => {
    const canvas = await mount(<Camera input={false} />)
    const before = canvas.camera.clone()
    canvas.input.drag(90, 40)
    canvas.input.wheel(2)
    canvas.input.click()
    canvas.input.keyDown('KeyW')
    canvas.input.gamepad({ left: [1, 0], right: [1, 0] })
    canvas.advance(0.5)
    expectSameView(canvas.camera, before)
    expect(canvas.camera.projectionMatrix).toEqual(before.projectionMatrix)
    expect(document.pointerLockElement).toBeFalsy()
  })
})

test.each(camerasWith('carried'))('$name leaves the movement keys to the game', async ({ Camera }) => {
  const canvas = await mount(<Camera />)
  const before = canvas.camera.clone()
  for (const code of ['KeyW', 'KeyD', 'ArrowUp']) canvas.input.keyDown(code)
  canvas.advance(0.5)
  expectSameView(canvas.camera, before)
})

describe.each(camerasWith('turns'))('$name', ({ Camera }) => {
  test.each([30, 60, 240])(
    'turns the same for 400 px of mouse and a second of stick at %i fps',
    async (fps) => {
      const canvas = await mount(<Camera />)
      canvas.advance(1, { fps, each: () => canvas.input.drag(400 / fps, 0) })
      expect(yawOf(canvas.camera)).toBeCloseTo(-2, 6)
      canvas.input.gamepad({ right: [-1, 0] })
      canvas.advance(1, { fps })
      expect(yawOf(canvas.camera)).toBeCloseTo(1, 6)
    },
  )

  test('does not take an inline tuple or object as a change', async () => {
    const scene = () => <Camera yaw={0.5} target={[1, 2, 3]} input={{ look: ['left'] }} />
    const canvas = await mount(scene())
    canvas.input.drag(100, 0)
    canvas.step()
    const before = canvas.camera.clone()
    await canvas.render(scene())
    canvas.advance(0.5)
    expectSameView(canvas.camera, before)
  })
})
