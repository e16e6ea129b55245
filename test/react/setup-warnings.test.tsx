import { FlyCamera, OrbitCamera, PlayerTracker } from 'r3f-game-cameras'
import { expect, onTestFinished, test, vi } from 'vitest'
import { mount } from '../support/mount'

test.each([
  ['no tracker', <OrbitCamera />, /^OrbitCamera follows the player, but no pose/],
  ['a null target', <OrbitCamera target={null} />, /^OrbitCamera has no target/],
  [
    'a tracker',
    <>
      <PlayerTracker />
      <OrbitCamera />
    </>,
    /^$/,
  ],
  ['a turntable', <OrbitCamera target={[0, 0, 0]} />, /^$/],
  ['a misspelt prop', <FlyCamera {...{ sped: 2, 'data-tag': 1 }} />, /^FlyCamera has no prop `sped`\.$/],
  [
    'degrees',
    <FlyCamera yaw={90} maxYaw={19.02} />,
    /^FlyCamera takes `yaw` in radians, and 90 looks like degrees\.$/,
  ],
  ['a camera that needs no player', <FlyCamera />, /^$/],
])('what is said in development of %s', async (_, scene, message) => {
  const canvas = await mount(null)
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  onTestFinished(() => {
    vi.useRealTimers()
    warn.mockRestore()
  })
  await canvas.render(scene)
  canvas.step()
  vi.advanceTimersByTime(5000)
  expect(warn.mock.calls.join()).toMatch(message)
})

test('a slip that an edit brings in is warned of once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const canvas = await mount(<FlyCamera />)
  for (const speed of [1, 2]) await canvas.render(<FlyCamera yaw={45} speed={speed} />)
  expect(warn.mock.calls.filter(([text]) => /degrees/.test(text))).toHaveLength(1)
})
