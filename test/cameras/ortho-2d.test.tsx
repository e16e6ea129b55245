import { Ortho2DCamera, type Ortho2DCameraProps } from 'r3f-game-cameras'
import { ortho2DRig } from 'r3f-game-cameras/core'
import type { HeadlessCanvas } from 'r3f-game-cameras/testing'
import { OrthographicCamera, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { film } from '../support/film'
import { expectNear, forwardOf, upOf } from '../support/geometry'
import { mount } from '../support/mount'

const heightOf = ({ camera }: HeadlessCanvas) => 2 / camera.projectionMatrix.elements[5]
const widthOf = ({ camera }: HeadlessCanvas) => 2 / camera.projectionMatrix.elements[0]
const under = ({ camera }: HeadlessCanvas, x: number, y: number) => new Vector3(x, y, 0).unproject(camera)

function hold(canvas: HeadlessCanvas, code: string, seconds: number): void {
  canvas.input.keyDown(code)
  canvas.advance(seconds)
  canvas.input.keyUp(code)
}

test.each([
  { plane: 'xy', position: [1, 2, 20], forward: [0, 0, -1], up: [0, 1, 0] },
  { plane: 'xz', position: [1, 20, 3], forward: [0, -1, 0], up: [0, 0, -1] },
] as const)('follows the player in $plane', ({ plane, position, forward, up }) => {
  const take = film(ortho2DRig, { plane })
  take.moveTo(1, 2, 3)
  expectNear(take.run(3).shot.position, position)
  expectNear(forwardOf(take.shot), forward)
  expectNear(upOf(take.shot), up)
})

test('is a real OrthographicCamera whose height survives a resize', async () => {
  const canvas = await mount(<Ortho2DCamera viewHeight={10} />)
  expect(canvas.camera).toBeInstanceOf(OrthographicCamera)
  expect(widthOf(canvas)).toBeCloseTo(40 / 3)
  canvas.resize(400, 900)
  expect(heightOf(canvas)).toBeCloseTo(10)
  canvas.step()
  expect(heightOf(canvas)).toBeCloseTo(10)
  expect(widthOf(canvas)).toBeCloseTo(40 / 9)
})

test('a drag keeps the world under the cursor', async () => {
  const canvas = await mount(<Ortho2DCamera follow={false} roll={0.7} />)
  const grabbed = under(canvas, 0, 0)
  canvas.input.drag(200, 150)
  canvas.step()
  expectNear(under(canvas, 0.5, -0.5), grabbed)
})

describe.each(['xy', 'xz'] as const)('in %s', (plane) => {
  test.each(['wheel', 'pinch'] as const)('a %s zooms towards the cursor on every frame', async (gesture) => {
    const canvas = await mount(<Ortho2DCamera follow={false} plane={plane} />)
    const point = under(canvas, 0.5, 0.5)
    canvas.input[gesture](gesture === 'wheel' ? -3 : 1.15 ** 3, { at: [600, 150] })
    canvas.step()
    canvas.advance(2, { each: () => expectNear(under(canvas, 0.5, 0.5), point, 1e-4) })
    expect(heightOf(canvas)).toBeCloseTo(10 / 1.15 ** 3)
  })
})

test('screen space has a unit for each CSS pixel, from the bottom left', async () => {
  const canvas = await mount(<Ortho2DCamera screenSpace />, { pixelRatio: 2 })
  expectNear(under(canvas, 1, 1).setZ(0), [800, 600, 0])
  canvas.resize(301, 500)
  canvas.step()
  expectNear(under(canvas, -1, -1).setZ(0), [0, 0, 0])
  expectNear(under(canvas, 1, 1).setZ(0), [301, 500, 0])
})

test('bounds narrower than the view centre it, and an edge is left at once', async () => {
  const canvas = await mount(
    <Ortho2DCamera follow={false} viewHeight={9} bounds={{ min: [0, 0], max: [10, 100] }} />,
    {
      width: 1600,
      height: 900,
    },
  )
  const each = () => expect(canvas.camera.position.x).toBe(5)
  canvas.input.keyDown('KeyD')
  canvas.input.wheel(2, { at: [0, 450] })
  canvas.advance(2, { each })
  canvas.input.wheel(-2, { at: [1500, 450] })
  canvas.advance(2, { each })
  canvas.input.keyUp('KeyD')
  hold(canvas, 'KeyS', 5)
  expect(canvas.camera.position.y).toBeCloseTo(4.5)
  hold(canvas, 'KeyW', 0.05)
  expect(canvas.camera.position.y).toBeGreaterThan(4.51)
})

describe('classic', () => {
  const classic = (props?: Ortho2DCameraProps) =>
    mount(<Ortho2DCamera follow={false} viewHeight={2} zoomStep={0.25} rotate smoothTime={0} {...props} />)

  test('is 2 units high, and a notch changes the level by 0.25, down to 0.25', async () => {
    const canvas = await classic()
    for (const [notches, height] of [
      [0, 2],
      [1, 2.5],
      [-2, 1.5],
      [-9, 0.5],
      [1, 1],
    ]) {
      canvas.input.wheel(notches)
      canvas.step()
      expect(heightOf(canvas)).toBeCloseTo(height)
    }
  })

  test.each([
    [{ zoomLevel: 1 }, 2],
    [{ zoomLevel: 3 }, 6],
    [{ zoomLevel: 3, panSpeed: (level: number) => level * level }, 9],
  ])('with %o, pans %i units in a second', async (props, distance) => {
    const canvas = await classic(props)
    hold(canvas, 'KeyD', 1)
    expectNear(canvas.camera.position, [distance, 0, 20])
  })

  test("Q and E rotate at 180°/s, and panning follows the screen's axes", async () => {
    const canvas = await classic()
    hold(canvas, 'KeyQ', 1)
    hold(canvas, 'KeyE', 0.5)
    expectNear(upOf(canvas.camera), [-1, 0, 0])
    hold(canvas, 'KeyW', 1)
    expectNear(canvas.camera.position, [-2, 0, 20])
  })

  test('Q does nothing unless enabled', async () => {
    const canvas = await classic({ rotate: false })
    hold(canvas, 'KeyQ', 0.5)
    expectNear(upOf(canvas.camera), [0, 1, 0])
  })
})
