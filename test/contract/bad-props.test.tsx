import { CameraDirector, CameraZone, FirstPersonCamera, OrbitCamera, Ortho2DCamera } from 'r3f-game-cameras'
import { mountCanvas } from 'r3f-game-cameras/testing'
import { describe, expect, test } from 'vitest'
import { cameras } from '../support/cameras'
import { film } from '../support/film'
import { mount } from '../support/mount'
import { silenceReportedErrors } from '../support/errors'

const common = ['active', 'priority', 'name', 'target', 'blend', 'near', 'far', 'fov', 'focalLength', 'input']

describe.each(cameras)('$name', ({ name, rig, Camera }) => {
  test('names itself, the prop, the value and what is allowed, for every prop', () => {
    for (const key of [...common, ...Object.keys(rig.props)]) {
      const start = () => film(rig, { [key]: NaN })
      expect(start, key).toThrow(RangeError)
      expect(start, key).toThrow(new RegExp(`^${name}: ${key} is NaN, but must be .+\\.$`))
    }
  })

  test.each([
    { fov: 0 },
    { fov: 180 },
    { near: 0 },
    { near: 5, far: 4 },
    { blend: -1 },
    { target: [0, NaN, 0] },
  ])('rejects %j', (props) => expect(() => film(rig, props)).toThrow(RangeError))

  test('keeps its old props when new ones are bad', () => {
    const take = film(rig, { near: 0.5 })
    expect(() => take.set({ near: 0.2, fov: -1 })).toThrow(RangeError)
    expect(take.step().shot.lens.near).toBe(0.5)
  })

  test('throws from React, on mount and on a change', async () => {
    silenceReportedErrors()
    await expect(mountCanvas(<Camera fov={200} />)).rejects.toThrow(`${name}: fov is 200`)
    const canvas = await mount(<Camera />)
    await expect(canvas.render(<Camera fov={200} />)).rejects.toThrow(RangeError)
  })
})

test.each([
  ['OrbitCamera: distance is -1', <OrbitCamera distance={-1} />],
  ['OrbitCamera: minDistance is 9', <OrbitCamera minDistance={9} maxDistance={3} />],
  ['OrbitCamera: minPitch is 1', <OrbitCamera minPitch={1} maxPitch={0} />],
  ['OrbitCamera: pitch is -30, but must be radians', <OrbitCamera pitch={-30} />],
  ['input.keys.lookLeft[0] is "j"', <OrbitCamera input={{ keys: { lookLeft: ['j'] } }} />],
  ['FirstPersonCamera: headBob.stride is 0', <FirstPersonCamera headBob={{ stride: 0 }} />],
  ['Ortho2DCamera: bounds is', <Ortho2DCamera bounds={{ min: [1, 1], max: [0, 0] }} />],
  ['CameraZone: size is [1, 0, 1]', <CameraZone size={[1, 0, 1]} />],
  ['CameraDirector: timeScale is -1', <CameraDirector timeScale={-1} />],
])('%s', async (message, element) => {
  silenceReportedErrors()
  await expect(mountCanvas(element)).rejects.toThrow(message)
})
