import { Box2, Vector2 } from 'three'
import { type Bounds, boundsProp, type BoundsProp, contains, pullIn } from '../../core/aiming/bounds.js'
import type { Tick } from '../../core/motion/spring.js'
import { list, type Prop, reject, sameOptions, shape, vector2, type Vector2Prop } from '../../core/props.js'

export type RoomsOption = Bounds[] | { size: Vector2; origin: Vector2 }

/** Each room's bounds, or a grid of rooms of one `size` with a corner at `origin`. */
export type RoomsProp = readonly BoundsProp[] | { size: Vector2Prop; origin?: Vector2Prop }

export const roomsProp: Prop<RoomsOption> = (value, label) => {
  if (Array.isArray(value)) return list(boundsProp)(value, label)
  const grid = shape({ size: vector2(), origin: vector2([0, 0]) })(value, label)
  return Math.min(...grid.size) > 0 ? grid : reject(`${label}.size`, [...grid.size], 'above 0 on both axes')
}

/** Metres out of a room that still count as in it, so that feet that sink into its floor do not scroll the view. */
const DOORSTEP = 0.05

const inside = /* @__PURE__ */ new Vector2()

function isAt(room: Bounds, point: Vector2): boolean {
  const { x, y } = pullIn(room, inside.copy(point)).sub(point)
  return x * x + y * y < DOORSTEP * DOORSTEP
}

/** Knows which room a point is in. It stays in a room until it is out of that and in another. */
export class Rooms {
  #current: Bounds | undefined
  /** Taken in turn, so that a move to another cell of a grid gives another object. */
  readonly #cells = [new Box2(), new Box2()]
  #rooms: RoomsOption | undefined

  update(point: Vector2, rooms: RoomsOption | undefined, { snap }: Tick): Bounds | undefined {
    const before = this.#current
    if (snap || (rooms !== this.#rooms && !sameOptions(rooms, this.#rooms))) this.#current = undefined
    this.#rooms = rooms
    if (this.#current && isAt(this.#current, point)) return this.#current
    if (Array.isArray(rooms)) {
      for (let i = rooms.length; i--;) if (contains(rooms[i], point)) this.#current = rooms[i]
    } else if (rooms) {
      const cell = (this.#current = this.#cells[Number(before === this.#cells[0])])
      cell.min
        .subVectors(point, rooms.origin)
        .divide(rooms.size)
        .floor()
        .multiply(rooms.size)
        .add(rooms.origin)
      cell.max.addVectors(cell.min, rooms.size)
    }
    return this.#current
  }
}
