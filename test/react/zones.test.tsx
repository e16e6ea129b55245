import { CameraZone, type CameraZoneProps, FixedShotCamera } from 'r3f-game-cameras'
import type { ReactNode } from 'react'
import { expect, test } from 'vitest'
import { degrees } from '../support/geometry'
import { mount, player } from '../support/mount'

/** A camera that is known by its height. */
const shot = (id: number, priority?: number) => (
  <FixedShotCamera key={id} position={[0, id, 50]} priority={priority} />
)

const room = (id: number, props: CameraZoneProps, priority?: number) => (
  <CameraZone key={id} {...props}>
    {shot(id, priority)}
  </CameraZone>
)

/** The camera that is live at each place, one frame after getting there and with no chance for React to render. */
async function walk(scene: ReactNode, places: (number | [x: number, z: number])[]): Promise<number[]> {
  const canvas = await mount(scene)
  return places.map((place) => {
    player().setPose(typeof place === 'number' ? [place, 0, 0] : [place[0], 0, place[1]])
    canvas.step()
    return Math.round(canvas.camera.position.y)
  })
}

test('a zone is entered at its border and left past its margin', async () => {
  const scene = [shot(1), room(2, { position: [10, 2, 0], size: [4, 4, 4], margin: 0.5 })]
  expect(await walk(scene, [7.9, 8.1, 7.9, 8.1, 7.6, 7.4, 7.9])).toEqual([1, 2, 2, 2, 2, 1, 1])
})

test('standing on the border between two rooms does not flicker', async () => {
  const scene = [room(1, {}), room(2, { position: [10, 0, 0] })]
  expect(await walk(scene, [4.9, 5.1, 4.9, 5.1, 4.9, 4])).toEqual([1, 2, 2, 2, 2, 1])
})

test('a box may be rotated', async () => {
  const scene = [shot(1), room(2, { size: [1, 4, 20], rotation: [0, degrees(45), 0] })]
  expect(
    await walk(scene, [
      [5, 5],
      [5, -5],
      [0, 5],
      [-5, -5],
    ]),
  ).toEqual([2, 1, 1, 2])
})

test('a sphere has no corners', async () => {
  const scene = [shot(1), room(2, { position: [20, 0, 0], radius: 5 })]
  expect(await walk(scene, [[24, 4], [23, 3], 26])).toEqual([1, 2, 1])
})

test('a zone goes where its parent puts it', async () => {
  const scene = [shot(1), <group key="level" position-x={100} children={room(2, {})} />]
  expect(await walk(scene, [0, 100])).toEqual([1, 2])
})

test('in a tie the smaller wins, whichever was entered last', async () => {
  const scene = [room(1, { size: [4, 4, 4] }), room(2, { position: [10, 0, 0], size: [20, 20, 20] })]
  expect(await walk(scene, [-1, 1, 5, 1])).toEqual([1, 1, 2, 1])
})

test('priority beats size', async () => {
  expect(await walk([room(1, { size: [4, 4, 4] }), room(2, {}, 1)], [0])).toEqual([2])
})

test('between zones the last camera holds, unless another is active', async () => {
  const rooms = [room(1, {}), room(2, { position: [30, 0, 0] })]
  expect(await walk(rooms, [0, 15, 30, 15])).toEqual([1, 1, 2, 2])
  expect(await walk([shot(3, -1), ...rooms], [0, 15, 30, 15])).toEqual([1, 3, 2, 3])
})

test('a player who starts in a zone gets its camera, wherever the fallback is in the tree', async () => {
  expect(await walk([room(2, {}), shot(1)], [0, 20, 0])).toEqual([2, 1, 2])
})
