import { Vector2, Vector3 } from 'three'
import type { Intent } from '../core/intent.js'
import type { Vector2Prop, Vector3Prop } from '../core/props.js'
import { copyVector } from '../core/tuples.js'

/** Input that a game supplies itself. It reaches the live camera even if that has `input={false}`. */
export interface FedInput {
  /** Once: radians to turn, rightwards and upwards, exactly as given. */
  look?: Vector2Prop
  /** Once: CSS pixels dragged, rightwards and upwards. */
  pan?: Vector2Prop
  /** Once: wheel notches, outwards. */
  zoom?: number
  /** Until changed: a look stick from -1 to 1, to which the player's settings apply. */
  lookStick?: Vector2Prop
  /** Until changed: right, up and forward, each from -1 to 1. */
  move?: Vector3Prop
  /** Until changed: from -1 to 1, outwards. */
  dolly?: number
  /** Until changed: from -1 to 1, anticlockwise. */
  rotate?: number
  /** Until changed. */
  sprint?: boolean
}

const flat = /* @__PURE__ */ new Vector2()

const finite = (value: number): number => (Number.isFinite(value) ? value : 0)

function readFlat(value: Vector2Prop): Vector2 {
  return 'x' in value
    ? flat.set(finite(value.x), finite(value.y))
    : flat.set(finite(value[0]), finite(value[1]))
}

/** The part of a game's input that lasts from frame to frame. */
export class HeldInput {
  readonly lookStick = new Vector2()
  readonly move = new Vector3()
  dolly = 0
  rotate = 0
  sprint = false

  addTo(intent: Intent, lookStick: Vector2): void {
    lookStick.add(this.lookStick)
    intent.move.add(this.move)
    intent.dolly += this.dolly
    intent.rotate += this.rotate
    intent.sprint ||= this.sprint
  }
}

export function feed(input: FedInput, intent: Intent, held: HeldInput): void {
  if (input.look) intent.look.add(readFlat(input.look))
  if (input.pan) intent.pan.add(readFlat(input.pan))
  intent.zoom += finite(input.zoom ?? 0)
  if (input.lookStick) held.lookStick.copy(readFlat(input.lookStick))
  if (input.move && !Number.isFinite(copyVector(held.move, input.move).lengthSq())) held.move.setScalar(0)
  held.dolly = finite(input.dolly ?? held.dolly)
  held.rotate = finite(input.rotate ?? held.rotate)
  held.sprint = input.sprint ?? held.sprint
}
