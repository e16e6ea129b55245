import {
  boolean,
  keyCode,
  list,
  nonNegative,
  oneOf,
  optional,
  type Prop,
  record,
  reject,
  shape,
} from './props.js'

export type MouseButton = 'left' | 'right' | 'middle'
export type Stick = 'left' | 'right' | false

const KEY_ACTIONS = [
  'forward',
  'back',
  'left',
  'right',
  'up',
  'down',
  'sprint',
  'lookLeft',
  'lookRight',
  'lookUp',
  'lookDown',
  'zoomIn',
  'zoomOut',
  'rotateLeft',
  'rotateRight',
] as const

export type KeyAction = (typeof KEY_ACTIONS)[number]

/** Which devices a camera listens to, and what each does. */
export interface Bindings {
  /** A click locks the pointer, and the mouse then looks. */
  pointerLock: boolean
  /** Buttons that look while dragged. One finger counts as the left button. */
  look: readonly MouseButton[]
  /** Buttons that pan while dragged. */
  pan: readonly MouseButton[]
  /** The wheel and a pinch zoom. */
  zoom: boolean
  /** A mouse within this many CSS pixels of an edge moves that way. */
  edgeScroll: number
  /** `KeyboardEvent.code`s such as `'KeyW'`, and standard gamepad buttons such as `'Pad12'`. */
  keys: Partial<Record<KeyAction, readonly string[]>>
  /** True for any pad, or the index of one. */
  gamepad: boolean | number
  lookStick: Stick
  moveStick: Stick
}

export const UNBOUND: Bindings = {
  pointerLock: false,
  look: [],
  pan: [],
  zoom: false,
  edgeScroll: 0,
  keys: {},
  gamepad: true,
  lookStick: false,
  moveStick: false,
}

export const MOVE_KEYS: Bindings['keys'] = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
}

export const ZOOM_KEYS: Bindings['keys'] = {
  zoomIn: ['Equal', 'NumpadAdd', 'Pad12'],
  zoomOut: ['Minus', 'NumpadSubtract', 'Pad13'],
}

export const ROTATE_KEYS: Bindings['keys'] = { rotateLeft: ['KeyQ', 'Pad4'], rotateRight: ['KeyE', 'Pad5'] }

const buttons = optional(list(oneOf<MouseButton>('left', 'right', 'middle')))
const stick = optional(oneOf<Stick>('left', 'right', false))

const changes = shape<Partial<Bindings>>({
  pointerLock: optional(boolean(false)),
  look: buttons,
  pan: buttons,
  zoom: optional(boolean(false)),
  edgeScroll: optional(nonNegative()),
  keys: optional(record(oneOf(...KEY_ACTIONS), list(keyCode))),
  gamepad: optional((value, label) =>
    typeof value === 'boolean' || Number.isInteger(value)
      ? (value as boolean | number)
      : reject(label, value, 'a boolean or an index'),
  ),
  lookStick: stick,
  moveStick: stick,
})

export const inputProp: Prop<Partial<Bindings> | false> = (value = true, label) =>
  value !== false && changes(value === true ? {} : value, label)

/** Lays a user's changes over a rig's bindings. A key that the user binds loses the job that it had. */
export function mergeBindings(rig: Partial<Bindings> | undefined, user: Partial<Bindings>): Bindings {
  const taken = Object.values(user.keys ?? {}).flat()
  const kept = Object.entries(rig?.keys ?? {}).map(([action, codes]) => [
    action,
    codes.filter((code) => !taken.includes(code)),
  ])
  const given = Object.entries(user).filter(([, value]) => value !== undefined)
  return {
    ...UNBOUND,
    ...rig,
    ...Object.fromEntries(given),
    keys: { ...Object.fromEntries(kept), ...user.keys },
  }
}
