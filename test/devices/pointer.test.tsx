import { Html } from '@react-three/drei/web/Html.js'
import { FirstPersonCamera, FixedShotCamera, OrbitCamera, type OrbitCameraProps } from 'r3f-game-cameras'
import { expect, test, vi } from 'vitest'
import { addElement, dragOn, finger, mouse, PER_PIXEL, send } from '../support/dom'
import { yawOf } from '../support/geometry'
import { flush, mount } from '../support/mount'

async function orbit(props?: OrbitCameraProps) {
  const canvas = await mount(<OrbitCamera target={[0, 0, 0]} yaw={0} smoothTime={0} {...props} />)
  const pixelsTurned = () => (canvas.step(), -yawOf(canvas.camera) / PER_PIXEL.dragged)
  const distance = () => (canvas.step(), canvas.camera.position.length())
  return { canvas, element: canvas.element, pixelsTurned, distance }
}

test.each([
  ['lines', [{ deltaMode: 1, deltaY: 3 }]],
  ['pixels', [{ deltaMode: 0, deltaY: 100 }]],
  ['a trackpad pinch', Array(7).fill({ deltaMode: 0, deltaY: 2, ctrlKey: true })],
])('a notch in %s zooms by 15%%, and the page does not scroll', async (_, events) => {
  const { element, distance } = await orbit()
  for (const event of events)
    expect(send(element, 'wheel', { ...mouse(9, 9), ...event }).defaultPrevented).toBe(true)
  expect(distance()).toBeCloseTo(5.75)
})

test('the page scrolls when no camera uses the wheel', async () => {
  const { element } = await mount(<FirstPersonCamera />)
  expect(send(element, 'wheel', { ...mouse(9, 9), deltaMode: 0, deltaY: 100 }).defaultPrevented).toBe(false)
})

test('touch-action is none only while a camera takes touch', async () => {
  const canvas = await mount(null)
  const { style } = canvas.element
  style.touchAction = 'pan-y'
  for (const [tree, expected] of [
    [<OrbitCamera />, 'none'],
    [<FixedShotCamera />, 'pan-y'],
    [<OrbitCamera />, 'none'],
    [null, 'pan-y'],
  ] as const) {
    await canvas.render(tree)
    canvas.step()
    expect(style.touchAction).toBe(expected)
  }
})

test('pointercancel ends a drag', async () => {
  const { element, pixelsTurned } = await orbit()
  send(element, 'pointerdown', finger(1, 100, 100))
  send(element, 'pointermove', finger(1, 130, 100))
  send(element, 'pointercancel', finger(1, 0, 0))
  send(element, 'pointermove', finger(1, 300, 100))
  expect(pixelsTurned()).toBeCloseTo(30)
})

test("a finger on the game's own stick makes no pinch, and no jump when it lifts", async () => {
  const { canvas, element, pixelsTurned, distance } = await orbit()
  canvas.state.events.connect!(element.parentElement)
  const stick = addElement('<div></div>', element.parentElement!)
  send(stick, 'pointerdown', finger(1, 50, 500))
  send(element, 'pointerdown', finger(2, 500, 300))
  send(stick, 'pointermove', finger(1, 90, 450))
  send(element, 'pointermove', finger(2, 540, 300))
  send(stick, 'pointerup', finger(1, 90, 450))
  send(element, 'pointermove', finger(2, 550, 300))
  send(element, 'pointerup', finger(2, 550, 300))
  expect(pixelsTurned()).toBeCloseTo(50)
  expect(distance()).toBeCloseTo(5)
})

test('the finger that is left after a pinch looks from where it is', async () => {
  const { element, pixelsTurned } = await orbit()
  send(element, 'pointerdown', finger(1, 100, 300))
  send(element, 'pointerdown', finger(2, 500, 300))
  send(element, 'pointermove', finger(2, 600, 300))
  send(element, 'pointerup', finger(1, 100, 300))
  send(element, 'pointermove', finger(2, 610, 300))
  expect(pixelsTurned()).toBeCloseTo(10)
})

test('a drag follows `buttons`, through a second button and a release outside the window', async () => {
  const { element, pixelsTurned } = await orbit({ input: { look: ['left'] } })
  send(element, 'pointerdown', mouse(100, 100))
  for (const [x, buttons] of [
    [110, 1],
    [130, 3],
    [170, 2],
    [250, 0],
    [400, 1],
  ])
    send(document.body, 'pointermove', mouse(x, 100, buttons))
  expect(pixelsTurned()).toBeCloseTo(30)
})

test("under a custom eventSource, drei's Html can be dragged over, and its button takes no lock", async () => {
  const onClick = vi.fn()
  const canvas = await mount(
    <>
      <FirstPersonCamera />
      <Html>
        <p>Name</p>
        <button onClick={onClick} />
      </Html>
    </>,
  )
  const source = canvas.element.parentElement!
  source.requestPointerLock = vi.fn()
  canvas.state.events.connect!(source)
  const button = await vi.waitUntil(() => source.querySelector(':scope > div button'))
  await flush()

  dragOn(source.querySelector('p')!, 60)
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(-60 * PER_PIXEL.dragged)
  send(button, 'click', { ...mouse(5, 5), button: 0 })
  expect(onClick).toHaveBeenCalledOnce()
  expect(source.requestPointerLock).not.toHaveBeenCalled()
  canvas.input.click()
  expect(source.requestPointerLock).toHaveBeenCalledOnce()
})
