import { BoxGeometry, Group, MathUtils, Mesh, MeshBasicMaterial, type Object3D, Vector3 } from 'three'
import type { Film } from './film'
import type { Triple } from './geometry'

const cube = new BoxGeometry()
const plaster = new MeshBasicMaterial()

export function box(centre: Triple, size: Triple): Mesh {
  const mesh = new Mesh(cube, plaster)
  mesh.position.set(...centre)
  mesh.scale.set(...size)
  return mesh
}

/** A wide wall whose face, towards +Z, is at `z`. */
export const wallAt = (z: number): Mesh => box([0, 0, z - 0.1], [40, 40, 0.2])

export function group(...children: Object3D[]): Group {
  const parent = new Group()
  for (const child of children) parent.add(child)
  return parent
}

/** Numbers between two limits, the same ones for the same seed. */
export function seeded(seed: number): (min: number, max: number) => number {
  let state = Math.imul(seed + 1, 2_654_435_761) >>> 0
  return (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return min + ((max - min) * state) / 2 ** 32
  }
}

export interface Level {
  root: Group
  /** A walk that touches nothing, though it comes within a hand's width of the walls. */
  route: Vector3[]
}

/** Three 10 m rooms along +Z, with pillars. A doorway joins the first two, and a low tunnel the last two. */
export function generateLevel(seed: number): Level {
  const random = seeded(seed)
  const root = group(
    ...[-0.1, 3.6].map((y) => box([0, y, 13], [10, 0.2, 36])),
    ...[-5.1, 5.1].map((x) => box([x, 2, 13], [0.2, 4, 36])),
    ...[-5.1, 31.1].map((z) => box([0, 2, z], [10, 4, 0.2])),
    ...[-2.8, 2.8].flatMap((x) => [box([x, 2, 5], [4.4, 4, 0.1]), box([x, 2, 18], [4.4, 4, 6])]),
    box([0, 3, 5], [1.2, 1.6, 0.1]),
    box([0, 2.9, 18], [1.2, 2.2, 6]),
  )
  const route: Vector3[] = []
  for (const z of [0, 10, 26]) {
    for (const [x, along] of [
      [-2, -2],
      [2, -2],
      [-2, 2],
      [2, 2],
    ]) {
      const width = random(0.1, 0.9)
      const pillar = box([x + random(-0.5, 0.5), 2, z + along + random(-0.5, 0.5)], [width, 4, width])
      root.add(pillar.rotateY(random(0, Math.PI)))
    }
    const side = Math.sign(random(-1, 1)) * random(4.6, 4.92)
    const stops = [
      [0, -4],
      [side, -4],
      [side, random(0, 4)],
      [side, 0],
      [0, 0],
      [0, 4],
    ]
    route.push(...stops.map(([x, along]) => new Vector3(x, 0, z + along)))
  }
  return { root, route }
}

/** Runs the route while swinging the view about, by time and not by frame. Calls `each` after every frame. */
export function play(
  film: Film,
  { route }: Level,
  seed: number,
  each: (time: number) => void,
  fps = 60,
): void {
  const random = seeded(seed)
  const speed = random(4, 7)
  const [slow, fast, nod] = [random(0.3, 0.8), random(1.5, 3), random(0.5, 1.5)]
  const position = new Vector3()
  let time = 0
  let arrival = 0
  for (let leg = 1; leg < route.length; leg++) {
    const departure = arrival
    arrival += route[leg].distanceTo(route[leg - 1]) / speed
    for (; time < arrival; time += 1 / fps) {
      position.lerpVectors(route[leg - 1], route[leg], MathUtils.inverseLerp(departure, arrival, time))
      film.moveTo(position.x, position.y, position.z)
      film.camera.look(3 * Math.sin(slow * time) + Math.sin(fast * time), 0.8 * Math.sin(nod * time) - 0.2)
      film.step(1 / fps)
      each(time)
    }
  }
}
