import { OrbitCamera, PlayerTracker, useCameraSettings } from 'r3f-game-cameras'
import { StrictMode, Suspense, use } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectNear, yawOf } from '../support/geometry'
import { mount, player } from '../support/mount'

/** Returns a function that lists the listeners which have been added from now on and not removed. */
function watchListeners(targets: EventTarget[]): () => string[] {
  onTestFinished(() => void vi.restoreAllMocks())
  const spies = targets.map((target) => [
    vi.spyOn(target, 'addEventListener'),
    vi.spyOn(target, 'removeEventListener'),
  ])
  const captures = (options: unknown) =>
    Boolean(typeof options === 'object' ? (options as EventListenerOptions).capture : options)
  return () =>
    spies.flatMap(([add, remove]) =>
      add.mock.calls
        .filter(
          (a) =>
            !remove.mock.calls.some(
              (b) => a[0] === b[0] && a[1] === b[1] && captures(a[2]) === captures(b[2]),
            ),
        )
        .map(([type]) => type),
    )
}

test('under StrictMode, beside a sibling that suspends, a drag turns once and nothing is left behind', async () => {
  const canvas = await mount(null)
  const listeners = watchListeners([window, document, canvas.element])
  let finish = () => {}
  const loading = new Promise<null>((resolve) => (finish = () => resolve(null)))
  const Model = () => use(loading)
  const scene = (withModel: boolean) => (
    <StrictMode>
      <Suspense>
        <PlayerTracker name="body" />
        <OrbitCamera />
        {withModel && <Model />}
      </Suspense>
    </StrictMode>
  )
  await canvas.render(scene(false))
  canvas.step()
  await canvas.render(scene(true))
  canvas.step()
  finish()
  await vi.waitUntil(() => player().body, { timeout: 10_000 })
  canvas.step()
  canvas.input.drag(100, 0)
  canvas.advance(1)
  expect(yawOf(canvas.camera)).toBeCloseTo(-0.5)
  expect(listeners()).toContain('keydown')

  await canvas.render(null)
  expect(listeners()).toEqual([])
  expect(canvas.state.internal.subscribers).toEqual([])
})

test('each headless canvas starts with the default stores reset', async () => {
  const first = await mount(<OrbitCamera />)
  player().teleport([5, 5, 5], [0, 1, 0, 0])
  player().setVelocity([1, 1, 1])
  player().setGrounded(true)
  useCameraSettings.setState({ sensitivity: 9 })
  await first.unmount()
  await mount(null)
  expectNear(player().position, [0, 0, 0])
  expectNear(player().velocity, [0, 0, 0])
  expect([player().quaternion.w, player().grounded, useCameraSettings.getState().sensitivity]).toEqual([
    1,
    undefined,
    1,
  ])
})
