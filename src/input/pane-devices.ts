import type { Area } from '../core/area.js'
import { type Bindings, UNBOUND } from '../core/bindings.js'
import type { Director } from '../core/direction/director.js'
import { Devices } from './devices.js'

/** `"mouse"` takes in touch. A number is the index of a gamepad. */
export type Device = 'mouse' | 'keyboard' | number

export interface DeviceOwner {
  readonly director: Director
  readonly area: Area
  /** Replaced on a change. */
  readonly owned: readonly Device[]
}

function restrict(bindings: Bindings, owned: readonly Device[]): Bindings {
  const { gamepad, lookStick, moveStick } = bindings
  const keys = Object.entries(bindings.keys).map(([action, codes]) => [
    action,
    codes.filter((code) => owned.includes('keyboard') || code.startsWith('Pad')),
  ])
  return {
    ...(owned.includes('mouse') ? bindings : { ...UNBOUND, lookStick, moveStick }),
    keys: Object.fromEntries(keys),
    gamepad: gamepad === true ? (owned.find((device) => typeof device === 'number') ?? false) : gamepad,
  }
}

/** The devices of one player, among several who share a canvas. */
export class PaneDevices extends Devices {
  readonly #owner: DeviceOwner
  #given: Bindings | null = null
  #owned: readonly Device[] = []
  #restricted: Bindings | null = null

  constructor(owner: DeviceOwner, element: HTMLElement) {
    super(owner.director, element)
    this.#owner = owner
  }

  override get bindings(): Bindings | null {
    const given = super.bindings
    const { owned } = this.#owner
    if (given !== this.#given || owned !== this.#owned) this.#restricted = given && restrict(given, owned)
    this.#given = given
    this.#owned = owned
    return this.#restricted
  }

  /** The lock is the canvas's, and only the mouse's player may give it up. */
  override unlock(): void {
    if (this.#owner.owned.includes('mouse')) super.unlock()
  }

  protected override bounds(): Area {
    const { left, top } = super.bounds()
    const { area } = this.#owner
    return { ...area, left: left + area.left, top: top + area.top }
  }
}
