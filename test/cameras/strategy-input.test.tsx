import {
  CameraCollider,
  SplitPane,
  SplitScreen,
  StrategyCamera,
  type StrategyCameraProps,
  type TurningCameraHandle,
} from 'r3f-game-cameras'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import { createRef } from 'react'
import { Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { addElement, mouse, send } from '../support/dom'
import { expectNear, expectSameView, pitchOf, yawOf } from '../support/geometry'
import { box, group, seeded } from '../support/level'
import { mount, player } from '../support/mount'
import { expectToRest, resting } from '../support/on-demand'

const hills = (x: number, z: number) => 2 * Math.sin(x / 5) + 2 * Math.cos(z / 7)
/** A plateau 4 m high, north of z = -3. */
const steps = (_: number, z: number) => (z < -3 ? 4 : 0)

function pixelOf({ camera, state }: HeadlessCanvas, point: Vector3): Vector3 {
  const { x, y } = point.clone().project(camera)
  return new Vector3(((x + 1) / 2) * state.size.width, ((1 - y) / 2) * state.size.height, 0)
}

function hold(canvas: HeadlessCanvas, code: string, seconds: number): void {
  canvas.input.keyDown(code)
  canvas.advance(seconds)
  canvas.input.keyUp(code)
}

describe.each([false, true])('with isometric %s', (isometric) => {
  test.each([
    ['KeyW', [400, 1], [0, 1]],
    ['KeyS', [400, 599], [0, -1]],
    ['KeyA', [1, 300], [1, 0]],
    ['KeyD', [799, 300], [-1, 0]],
  ] as const)('%s and the mouse at %j pan along the screen', async (code, [x, y], way) => {
    const canvas = await mount(<StrategyCamera isometric={isometric} yaw={0.7} panSpeed={5} />)
    const start = canvas.camera.position.clone()
    hold(canvas, code, 1)
    canvas.advance(2)
    const byKey = canvas.camera.position.clone().sub(start)
    expect(byKey.length()).toBeCloseTo(5)
    expectNear(pixelOf(canvas, new Vector3()).sub(new Vector3(400, 300)).normalize(), [...way, 0])
    canvas.input.hover(x, y)
    canvas.advance(1)
    canvas.input.hover(400, 300)
    canvas.advance(2)
    expectNear(canvas.camera.position, start.addScaledVector(byKey, 2), 1e-3)
  })

  describe.each([
    { name: 'flat ground', terrain: false, height: () => 0 },
    { name: 'a terrain function', terrain: hills, height: hills },
    { name: 'colliders', terrain: true, height: steps },
  ])('on $name', ({ terrain, height }) => {
    /** A canvas of a random shape, and a point of the ground that it shows. */
    async function scene(seed: number) {
      const random = seeded(seed)
      const width = Math.round(600 * Math.exp(random(Math.log(9 / 21), Math.log(32 / 9))))
      const level = group(box([0, -1, 0], [900, 2, 900]), box([0, 2, -203], [900, 4, 400]))
      const canvas = await mount(
        <>
          <StrategyCamera isometric={isometric} terrain={terrain} edgeScroll={false} />
          <CameraCollider>{terrain === true && <primitive object={level} />}</CameraCollider>
        </>,
        { width },
      )
      canvas.advance(3, { fps: 10 })
      const point = new Vector3(random(-2, 2), 0, random(-4, 3))
      point.y = height(point.x, point.z)
      return { canvas, point, random, width }
    }

    function expectRest(canvas: HeadlessCanvas, each: () => void): void {
      canvas.advance(6, { fps: 15, each })
      const rested = canvas.camera.clone()
      canvas.advance(0.3)
      expectSameView(canvas.camera, rested)
    }

    test.each([1, 2, 3, 4])('a drag holds the grabbed ground under the cursor (%i)', async (seed) => {
      const { canvas, point, random, width } = await scene(seed)
      const cursor = pixelOf(canvas, point)
      const each = () => expectNear(pixelOf(canvas, point), cursor, 0.2)
      send(canvas.element, 'pointerdown', mouse(cursor.x, cursor.y))
      for (let leg = 0; leg < 4; leg++) {
        // Some legs end outside the canvas.
        const to = new Vector3(random(-40, width + 40), random(0, 640))
        for (let frames = 10; frames > 0; frames--) {
          cursor.lerp(to, 1 / frames)
          send(canvas.element, 'pointermove', mouse(cursor.x, cursor.y))
          canvas.step()
          each()
        }
        canvas.advance(0.1, { each })
      }
      expectRest(canvas, each)
    })

    test.each([1, 2, 3])('the wheel and a pinch zoom to the cursor (%i)', async (seed) => {
      const { canvas, point } = await scene(seed)
      const cursor = pixelOf(canvas, point)
      const each = () => expectNear(pixelOf(canvas, point), cursor, 0.3)
      const size = () => pixelOf(canvas, point.clone().setX(point.x + 0.01)).distanceTo(cursor)
      const before = size()
      canvas.input.wheel(-6, { at: [cursor.x, cursor.y] })
      canvas.advance(0.5, { each })
      expect(size() / before).toBeGreaterThan(1.5)
      canvas.input.pinch(0.3, { at: [cursor.x, cursor.y] })
      expectRest(canvas, each)
      expect(size() / before).toBeLessThan(1)
    })
  })
})

test('a finger drags the map', async () => {
  const canvas = await mount(<StrategyCamera />)
  canvas.input.drag(120, -80, { touch: true })
  canvas.step()
  expectNear(pixelOf(canvas, new Vector3()), [520, 220, 0], 1e-3)
})

test('a wheel notch does not stall a pan by keys', async () => {
  const canvas = await mount(<StrategyCamera />)
  canvas.input.keyDown('KeyD')
  canvas.advance(1)
  canvas.input.wheel(1)
  for (let frame = 0; frame < 30; frame++) {
    const { x } = canvas.camera.position
    canvas.step()
    expect(canvas.camera.position.x - x).toBeGreaterThan(0.25)
  }
})

test.each<StrategyCameraProps>([{ distance: 12 }, { yaw: 1 }, { fov: 60 }, { isometric: true }])(
  'after a drag, %o works about the middle of the view',
  async (props) => {
    const canvas = await mount(<StrategyCamera />)
    const middle = new Vector3(3, 0, 2)
    const { x, y } = pixelOf(canvas, middle)
    canvas.input.drag(400 - x, 300 - y, { at: [x, y] })
    canvas.step()
    canvas.input.wheel(-0.0001, { at: [700, 100] })
    canvas.advance(1)
    await canvas.render(<StrategyCamera {...props} />)
    canvas.advance(3)
    expectNear(pixelOf(canvas, middle), [400, 300, 0], 0.1)
  },
)

describe('rotation', () => {
  const turnOf = (canvas: HeadlessCanvas) => (yawOf(canvas.camera) + 2 * Math.PI) % (2 * Math.PI)

  test('is free, about the middle of the view, by keys and a right drag', async () => {
    const canvas = await mount(<StrategyCamera yaw={2} rotate={{ speed: 1 }} />)
    hold(canvas, 'KeyQ', 1)
    hold(canvas, 'KeyE', 0.25)
    canvas.advance(2)
    expect(turnOf(canvas)).toBeCloseTo(2.75)
    canvas.input.drag(100, 40, { button: 'right' })
    canvas.step()
    expect(turnOf(canvas)).toBeCloseTo(2.25)
    expect(pitchOf(canvas.camera)).toBeCloseTo(-1.1)
    expectNear(pixelOf(canvas, new Vector3()), [400, 300, 0])
  })

  test('eases by one step for each press, however long', async () => {
    const canvas = await mount(<StrategyCamera yaw={1} isometric />)
    hold(canvas, 'KeyQ', 1 / 60)
    expect(turnOf(canvas)).toBeLessThan(1.1)
    canvas.step()
    hold(canvas, 'KeyQ', 3)
    canvas.input.drag(100, 0, { button: 'right' })
    canvas.step()
    expect(turnOf(canvas)).toBeCloseTo(1 + Math.PI)
  })

  test('can be off', async () => {
    const canvas = await mount(<StrategyCamera yaw={1} rotate={false} />)
    canvas.input.drag(100, 0, { button: 'right' })
    hold(canvas, 'KeyQ', 0.5)
    expect(turnOf(canvas)).toBeCloseTo(1)
  })

  test('outlasts a teleport of the player', async () => {
    const canvas = await mount(<StrategyCamera />)
    hold(canvas, 'KeyQ', 0.5)
    canvas.advance(3)
    const before = canvas.camera.clone()
    player().teleport([50, 0, 50])
    canvas.step()
    expectSameView(canvas.camera, before)
  })
})

describe('edge scroll', () => {
  test.each<[string, (canvas: HeadlessCanvas) => unknown]>([
    ['the mouse leaves', ({ element }) => send(element, 'pointerleave', mouse(801, 300, 0))],
    ['the window loses focus', () => send(window, 'blur')],
    ['the mouse is just inside the margin', ({ input }) => input.hover(783, 300)],
    ['a button is down', ({ element }) => send(element, 'pointermove', mouse(799, 300, 8))],
    [
      'the mouse is over a control',
      ({ element }) => send(addElement('<button />', element), 'pointermove', mouse(799, 300, 0)),
    ],
  ])('wakes an on-demand canvas, and stops when %s', async (_, stop) => {
    const canvas = await resting(<StrategyCamera />)
    canvas.input.hover(785, 300)
    vi.advanceTimersByTime(1000)
    expect(canvas.camera.position.x).toBeGreaterThan(10)
    stop(canvas)
    expectToRest(canvas)
    expect(canvas.camera.position.x).toBeLessThan(18)
  })

  test('ignores a finger, and can be off', async () => {
    const canvas = await mount(<StrategyCamera />)
    send(canvas.element, 'pointermove', { ...mouse(799, 300, 0), pointerType: 'touch' })
    canvas.advance(0.2)
    await canvas.render(<StrategyCamera edgeScroll={false} />)
    canvas.input.hover(799, 300)
    canvas.advance(0.2)
    expect(canvas.camera.position.x).toBeCloseTo(0)
  })

  test('in a split screen, stops when the mouse is over another pane', async () => {
    const camera = createRef<TurningCameraHandle>()
    const canvas = await mount(
      <SplitScreen>
        <SplitPane>
          <StrategyCamera ref={camera} />
        </SplitPane>
        <SplitPane>
          <StrategyCamera />
        </SplitPane>
      </SplitScreen>,
    )
    canvas.input.hover(395, 300)
    canvas.advance(0.5)
    canvas.input.hover(600, 300)
    canvas.advance(2)
    expect(camera.current?.shot.subject.x).toBeCloseTo(7.9, 1)
  })
})
