import { Vector2, type Vector2Like, Vector3, type Vector3Like } from 'three'

export type Vector2Prop = Vector2Like | readonly [x: number, y: number]
export type Vector3Prop = Vector3Like | readonly [x: number, y: number, z: number]

/** Checks what a user passed and returns it in the form that a rig reads, or its default. */
export type Prop<Value> = (value: unknown, label: string) => Value
export type Schema<Options> = { [Key in keyof Options]-?: Prop<Options[Key]> }

/** Options as a user writes them: all optional, tuples for vectors, and `true` for a feature's defaults. */
export type Props<Options> = { [Key in keyof Options]?: Written<Options[Key]> }
type Written<Value> = Value extends Vector3
  ? Vector3Prop
  : Value extends Vector2
    ? Vector2Prop
    : Value extends false
      ? boolean
      : Value extends (...args: never[]) => unknown
        ? Value
        : Value extends object
          ? Props<Value>
          : Value

function show(value: unknown, depth = 2): string {
  if (typeof value === 'string') return `"${value}"`
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || !value) return String(value)
  if (depth === 0) return '…'
  const isList = Array.isArray(value)
  const parts = Object.entries(value)
    .slice(0, 6)
    .map(([key, part]) => (isList ? '' : `${key}: `) + show(part, depth - 1))
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
}

export function reject(label: string, value: unknown, allowed: string): never {
  throw new RangeError(`${label} is ${show(value)}, but must be ${allowed}.`)
}

const checked =
  <Value>(fallback: Value | undefined, allowed: string, test: (value: Value) => boolean): Prop<Value> =>
  (value = fallback, label) =>
    test(value as Value) ? (value as Value) : reject(label, value, allowed)

export const number = (fallback?: number): Prop<number> =>
  checked(fallback, 'a finite number', Number.isFinite)

export const positive = (fallback?: number): Prop<number> =>
  checked(fallback, 'a finite number above 0', (value) => Number.isFinite(value) && value > 0)

export const nonNegative = (fallback?: number): Prop<number> =>
  checked(fallback, 'a finite number, 0 or more', (value) => Number.isFinite(value) && value >= 0)

/** Both ends are allowed, even when they are infinite. */
export const between = (fallback: number | undefined, min: number, max: number): Prop<number> =>
  checked(
    fallback,
    `a number from ${min} to ${max}`,
    (value) => typeof value === 'number' && value >= min && value <= max,
  )

export const tilt = (fallback?: number): Prop<number> =>
  checked(
    fallback,
    'radians from -π/2 to π/2',
    (value) => Number.isFinite(value) && Math.abs(value) <= Math.PI / 2,
  )

export const keyCode: Prop<string> = /* @__PURE__ */ checked<string>(
  undefined,
  'a code such as "KeyJ", "Space" or "Pad5"',
  (value) => typeof value === 'string' && /^[A-Z]\w+$/.test(value),
)

export const fieldOfView = (fallback?: number): Prop<number> =>
  checked(
    fallback,
    'degrees above 0 and below 180',
    (value) => Number.isFinite(value) && value > 0 && value < 180,
  )

const ofType = <Value>(type: string, fallback?: Value): Prop<Value> =>
  checked(fallback, `a ${type}`, (value) => typeof value === type)

export const boolean = (fallback: boolean): Prop<boolean> => ofType('boolean', fallback)
export const text = (fallback?: string): Prop<string> => ofType('string', fallback)
export const callback = <Callback>(fallback?: Callback): Prop<Callback> => ofType('function', fallback)

/** Takes a value, or a function that gives one. */
export const orCallback =
  <Value, Callback>(prop: Prop<Value>): Prop<Value | Callback> =>
  (value, label) =>
    typeof value === 'function' ? (value as Callback) : prop(value, label)

/** The first choice is the default. */
export const oneOf = <const Choice>(...choices: Choice[]): Prop<Choice> =>
  checked(choices[0], `one of ${choices.map((choice) => show(choice)).join(', ')}`, (value) =>
    choices.includes(value),
  )

export const optional =
  <Value>(prop: Prop<Value>): Prop<Value | undefined> =>
  (value, label) =>
    value === undefined ? value : prop(value, label)

function coordinates(value: unknown, label: string, axes: string): number[] {
  const parts: unknown[] = Array.isArray(value)
    ? value
    : [...axes].map((axis) => (value as Record<string, unknown> | null)?.[axis])
  if (parts.length !== axes.length || !parts.every(Number.isFinite)) {
    reject(label, value, `${axes.length} finite numbers, as a tuple or a Vector${axes.length}`)
  }
  return parts as number[]
}

export const vector2 =
  (fallback?: Vector2Prop): Prop<Vector2> =>
  (value = fallback, label) =>
    new Vector2().fromArray(coordinates(value, label, 'xy'))

export const vector3 =
  (fallback?: Vector3Prop): Prop<Vector3> =>
  (value = fallback, label) =>
    new Vector3().fromArray(coordinates(value, label, 'xyz'))

export const list =
  <Item>(item: Prop<Item>): Prop<Item[]> =>
  (value = [], label) =>
    Array.isArray(value)
      ? value.map((part, index) => item(part, `${label}[${index}]`))
      : reject(label, value, 'an array')

const fields = (value: unknown, label: string): Record<string, unknown> =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : reject(label, value, 'an object')

export const record =
  <Item>(key: Prop<string>, item: Prop<Item>): Prop<Record<string, Item>> =>
  (value, label) =>
    Object.fromEntries(
      Object.entries(fields(value, label)).map(([name, part]) => [
        key(name, `${label} key`),
        item(part, `${label}.${name}`),
      ]),
    )

/** Reads every prop of a schema. `minX` may not exceed `maxX`. Messages start with `prefix`. */
export function readProps<Options>(schema: Schema<Options>, props: object, prefix: string): Options {
  const options: Record<string, unknown> = Object.fromEntries(
    Object.entries<Prop<unknown>>(schema).map(([key, prop]) => [
      key,
      prop((props as Record<string, unknown>)[key], prefix + key),
    ]),
  )
  for (const key in options) {
    const upper = key.replace(/^min/, 'max')
    if (upper !== key && (options[key] as number) > (options[upper] as number)) {
      reject(prefix + key, options[key], `at most ${upper} (${options[upper]})`)
    }
  }
  return options as Options
}

export const shape =
  <Options>(schema: Schema<Options>): Prop<Options> =>
  (value = {}, label) =>
    readProps(schema, fields(value, label), `${label}.`)

/** Takes `true`, `false` or the feature's options. */
export const feature =
  <Options>(on: boolean, schema: Schema<Options>): Prop<Options | false> =>
  (value = on, label) =>
    value !== false && shape(schema)(value === true ? {} : value, label)

/** Whether two sets of read options say the same, so that an inline tuple or object is not a change. */
export function sameOptions(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || a.constructor !== b.constructor)
    return false
  if ('equals' in a) return (a as { equals(other: unknown): boolean }).equals(b)
  if (a.constructor !== Object && !Array.isArray(a)) return false
  const entries = Object.entries(a)
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, part]) => sameOptions(part, b[key as never]))
  )
}
