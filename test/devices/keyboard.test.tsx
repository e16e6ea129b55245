import { FlyCamera, type FlyCameraProps } from 'r3f-game-cameras'
import { expect, test } from 'vitest'
import { addElement, send } from '../support/dom'
import { expectNear } from '../support/geometry'
import { mount } from '../support/mount'

const flyer = (props?: FlyCameraProps) =>
  mount(<FlyCamera position={[0, 0, 0]} speed={1} smoothTime={0} {...props} />)

test.each([
  ['blur', () => send(window, 'blur')],
  ['a hidden tab', () => send(document, 'visibilitychange')],
  ['a context menu', () => send(document.body, 'contextmenu')],
  ['Cmd, which hides the keyup', () => send(document.body, 'keydown', { code: 'MetaLeft', metaKey: true })],
])('movement stops on %s', async (_, interrupt) => {
  const canvas = await flyer()
  canvas.input.keyDown('KeyW')
  canvas.advance(1)
  interrupt()
  canvas.advance(1)
  expectNear(canvas.camera.position, [0, 0, 1])
})

test('keys go by their place, so Z moves forward on AZERTY', async () => {
  const canvas = await flyer()
  send(document.body, 'keydown', { code: 'KeyW', key: 'z' })
  canvas.advance(1)
  expectNear(canvas.camera.position, [0, 0, 1])
})

test.each(['<input>', '<textarea></textarea>', '<div contenteditable></div>'])(
  'typing in %s moves nothing',
  async (html) => {
    const canvas = await flyer()
    const field = addElement(html)
    for (const code of ['KeyW', 'KeyA', 'KeyS', 'KeyD']) {
      expect(send(field, 'keydown', { code }).defaultPrevented).toBe(false)
      canvas.step()
      expectNear(canvas.camera.position, [0, 0, 0])
    }
  },
)

test('only bound keys are kept from the page', async () => {
  await flyer()
  expect(send(document.body, 'keydown', { code: 'Space' }).defaultPrevented).toBe(true)
  expect(send(document.body, 'keydown', { code: 'Tab' }).defaultPrevented).toBe(false)
})

test.each([
  ['KeyI', [0, 0, 1]],
  ['KeyW', [0, 0, 0]],
  ['KeyS', [0, 1, 0]],
  ['KeyA', [1, 0, 0]],
] as const)('with forward rebound to I and up to S, %s goes to %j', async (code, end) => {
  const canvas = await flyer({ input: { keys: { forward: ['KeyI'], up: ['KeyS'] } } })
  canvas.input.keyDown(code)
  canvas.advance(1)
  expectNear(canvas.camera.position, end)
})
