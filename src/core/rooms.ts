import { Box2, Vector2 } from 'three'
import { type Bounds, boundsProp, type BoundsProp, contains } from './bounds.js'
import { list, type Prop, reject, shape, vector2, type Vector2Prop } from './props.js'

export type RoomsOption = Bounds[] | { size: Vector2; origin: Vector2 }

/** Each room's bounds, or a grid of rooms of one `size` with a corner at `origin`. */
export type RoomsProp = readonly BoundsProp[] | { size: Vector2Prop; origin?: Vector2Prop }

export const roomsProp: Prop<RoomsOption> = (value, label) => {
  if (Array.isArray(value)) return list(boundsProp)(value, label)
  const grid = shape({ size: vector2(), origin: vector2([0, 0]) })(value, label)
  return Math.min(...grid.size) > 0 ? grid : reject(`${label}.size`, [...grid.size], 'above 0 on both axes')
}

/** Knows which room a point is in. It stays in a room until it is out of that and in another. */
export class Rooms {
  current: Bounds | undefined
  /** Taken in turn, so that a move to another cell of a grid changes `current`. */
  readonly #cells = [new Box2(), new Box2()]
  #rooms: RoomsOption | undefined

  update(point: Vector2, rooms: RoomsOption | undefined): void {
    const { current } = this
    if (rooms === this.#rooms && (!rooms || (current && contains(current, point)))) return
    if (rooms !== this.#rooms) this.current = undefined
    this.#rooms = rooms
    if (Array.isArray(rooms)) {
      for (let i = rooms.length; i--;) if (contains(rooms[i], point)) this.current = rooms[i]
    } else if (rooms) {
      const cell = (this.current = this.#cells[Number(current === this.#cells[0])])
      cell.min
        .subVectors(point, rooms.origin)
        .divide(rooms.size)
        .floor()
        .multiply(rooms.size)
        .add(rooms.origin)
      cell.max.addVectors(cell.min, rooms.size)
    }
  }
}
