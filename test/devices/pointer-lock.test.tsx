import { FirstPersonCamera, OrbitCamera, useCameraDirector } from 'r3f-game-cameras'
import { expect, test, vi } from 'vitest'
import { override, PER_PIXEL } from '../support/dom'
import { yawOf } from '../support/geometry'
import { flush, mount, probe } from '../support/mount'

async function lockable() {
  const director = probe(useCameraDirector)
  const canvas = await mount([<FirstPersonCamera key="camera" />, <director.Probe key="probe" />])
  const request = vi.fn(canvas.element.requestPointerLock)
  canvas.element.requestPointerLock = request
  const click = () => (canvas.input.click(), flush())
  return { canvas, director, request, click }
}

// Vitest fails a run that leaves a rejection unhandled.
test('a refused lock is quiet, the game can see it, and a later click locks', async () => {
  const { director, request, click } = await lockable()
  await click()
  expect(director.current.locked).toBe(true)
  document.exitPointerLock()
  request.mockRejectedValueOnce(new DOMException('Too soon', 'SecurityError'))
  await click()
  expect(director.current.locked).toBe(false)
  expect(request).toHaveBeenCalledTimes(2)
  await click()
  expect(director.current.locked).toBe(true)
})

test('without unadjustedMovement, one retry locks', async () => {
  const { director, request, click } = await lockable()
  request.mockRejectedValueOnce(new DOMException('No raw input', 'NotSupportedError'))
  await click()
  expect(request.mock.calls).toEqual([[{ unadjustedMovement: true }], []])
  expect(director.current.locked).toBe(true)
})

test.each([
  ['is missing', undefined],
  ['returns no promise', () => undefined],
])('dragging looks when requestPointerLock %s', async (_, requestPointerLock) => {
  const { canvas, click } = await lockable()
  override(canvas.element, 'requestPointerLock', requestPointerLock)
  Object.assign(document, { exitPointerLock: undefined })
  await click()
  canvas.input.drag(100, 0, { touch: true })
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(-100 * PER_PIXEL.dragged)
  await canvas.unmount()
})

test.each([
  ['a spike is dropped', [4, 5, -720, 5], 14],
  ['a flick is kept whole', [40, 120, 300, 420, 200], 1080],
])('%s', async (_, deltas, total) => {
  const { canvas, click } = await lockable()
  await click()
  for (const delta of deltas) canvas.input.moveMouse(delta, 0)
  canvas.step()
  expect(yawOf(canvas.camera)).toBeCloseTo(-total * PER_PIXEL.locked, 6)
})

test('a click while locked picks under the crosshair, and captures nothing', async () => {
  const onClick = vi.fn()
  const canvas = await mount(
    <>
      <FirstPersonCamera />
      <mesh position={[0, 1.6, 5]} onClick={onClick}>
        <boxGeometry />
      </mesh>
    </>,
  )
  const capture = vi.fn()
  override(canvas.element, 'setPointerCapture', capture)
  canvas.input.click({ at: [10, 10] })
  expect(onClick).not.toHaveBeenCalled()
  canvas.input.click({ at: [10, 10] })
  expect(onClick).toHaveBeenCalledOnce()
  expect(capture).not.toHaveBeenCalled()
})

test('the lock survives a switch, and ends with the last camera', async () => {
  const canvas = await mount(<FirstPersonCamera />)
  canvas.input.click()
  await canvas.render(<OrbitCamera />)
  canvas.step()
  expect(document.pointerLockElement).toBe(canvas.element)
  await canvas.render(null)
  expect(document.pointerLockElement).toBeNull()
})

test('a game can lock and unlock', async () => {
  const { canvas, director } = await lockable()
  expect(await director.current.lock()).toBe(true)
  expect(document.pointerLockElement).toBe(canvas.element)
  director.current.unlock()
  expect(document.pointerLockElement).toBeNull()
})
