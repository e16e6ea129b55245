import type { Vector3Tuple } from 'three'
import { expect } from 'vitest'
import { test } from './support/test'

const CASTLE = 'walls-cameracollider--default'
const RAPIER = 'walls-rapier--shape-cast'
/** Both stories have a wall behind the start, with its near face here. */
const WALL_Z = -6.8

const difference = (a: number[], b: number[]) =>
  Math.max(...a.map((value, index) => Math.abs(value - b[index]!)))

for (const id of [CASTLE, RAPIER]) {
  test(`${id}: a wall pulls the camera in, and lets it out again`, async ({ story }) => {
    await story.open(id)
    // At its full distance, so in Rapier neither the player's capsule nor the sensor has stopped it.
    const free = await story.takeOver()
    expect(free.position.z).toBeCloseTo(-4.78, 1)

    await story.holdUntil('KeyS', ({ player }) => player.z < -4)
    const pulledIn = await story.rest()
    expect(pulledIn.position.z).toBeGreaterThan(WALL_Z + 0.1)
    expect(pulledIn.distance).toBeLessThan(free.distance - 1.5)

    await story.setArgs({ collide: false })
    await story.until(({ position }) => position.z < WALL_Z)
    await story.setArgs({ collide: true })
    await story.holdUntil('KeyW', ({ player }) => player.z > -1)
    await story.until(({ distance }) => distance > free.distance - 0.05)
  })
}

test("drei's controls take over, meet the same wall, and hand back", async ({ story, page }) => {
  await story.open(CASTLE)
  const ours = await story.takeOver()
  await page.keyboard.press('Digit2')
  await story.frames(3)
  expect((await story.rest()).position.distanceTo(ours.position)).toBeLessThan(0.05)
  await story.holdUntil('KeyS', ({ player }) => player.z < -4)
  expect((await story.rest()).position.z).toBeGreaterThan(WALL_Z - 0.1)

  await page.keyboard.press('Digit3')
  await story.until(({ distance }) => Math.abs(distance - 1.6) < 0.01)
})

test('a door that shuts behind the player brings the camera through first', async ({ story }) => {
  await story.open('walls-cameracollider--moving-door')
  await story.holdUntil('KeyW', ({ player }) => player.z < 17)
  await story.holdUntil('KeyW', ({ player }) => player.z < 15.5)
  await story.play(2)
  expect((await story.view()).position.z).toBeLessThan(17.8)
})

test('the tree that hides the player fades, and another instance does not', async ({ story }) => {
  const behindNearTree: Vector3Tuple = [7.2, 1.8, -3.3]
  const otherTree: Vector3Tuple = [8, 3.1, -0.5]
  const coloursWith = async (opacity: number) => {
    await story.setArgs({ fade: { opacity } })
    await story.play(1)
    return { near: await story.colourAt(behindNearTree), other: await story.colourAt(otherTree) }
  }

  await story.open('walls-cameracollider--fading')
  const [solid, half, gone] = [await coloursWith(1), await coloursWith(0.5), await coloursWith(0)]
  expect(difference(solid.near, half.near)).toBeGreaterThan(20)
  expect(difference(half.near, gone.near)).toBeGreaterThan(20)
  expect(solid.other[1]).toBeGreaterThan(solid.other[0]! + 20)
  expect(difference(solid.other, gone.other)).toBeLessThan(3)
})

test("the player's body fades as the camera comes close", async ({ story, page }) => {
  const headFrom = async (distance: number) => {
    await story.setArgs({ distance })
    await story.play(1)
    await page.screenshot({ path: `screenshots/body-from-${distance}.png` })
    // The coloured plate on top of the head.
    return story.colourAt([0, 1.7, -0.19])
  }
  const redness = ([red, green]: number[]) => red! - green!

  await story.open(CASTLE)
  const whole = redness(await headFrom(2))
  const faded = redness(await headFrom(0.75))
  expect(whole).toBeGreaterThan(60)
  expect(faded).toBeLessThan(0.8 * whole)
  expect(faded).toBeGreaterThan(0.1 * whole)
})

test('"Show code" gives the colliders and the camera', async ({ story, page }) => {
  await story.open('walls-cameracollider--docs', { viewMode: 'docs' })
  await page.getByText('Show code').click()
  const code = () => page.locator('.sbdocs-preview pre').first().textContent()
  await expect
    .poll(code, { timeout: 60_000 })
    .toMatch(/<CameraCollider fade>[^]*<OrbitCamera distance=\{5\} \/>/)
})
