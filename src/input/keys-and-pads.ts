import { Vector2 } from 'three'
import type { Bindings } from '../core/bindings.js'
import type { Intent } from '../core/intent.js'
import { addStick, findPads, isPressed } from './gamepad.js'

const moveStick = /* @__PURE__ */ new Vector2()

/** What is held down, which is read in every frame instead of arriving as events. */
export class KeysAndPads {
  readonly keys = new Set<string>()
  hasPad = false
  /** This viewport's pads, with gaps. */
  readonly #pads: (Gamepad | null)[] = []

  get any(): boolean {
    return this.hasPad || this.keys.size > 0
  }

  read(bindings: Bindings, intent: Intent, lookStick: Vector2, hasFocus: boolean): void {
    const { keys, gamepad } = bindings
    const pads = this.#pads.fill(null)
    if (this.hasPad && gamepad !== false) {
      const all = findPads()
      for (let i = 0; i < all.length; i++)
        pads[i] = gamepad === i || (gamepad === true && hasFocus) ? all[i] : null
    }
    moveStick.set(this.#axis(keys.left, keys.right), this.#axis(keys.back, keys.forward))
    lookStick.set(this.#axis(keys.lookLeft, keys.lookRight), this.#axis(keys.lookDown, keys.lookUp))
    for (let i = 0; i < pads.length; i++) {
      const pad = pads[i]
      if (!pad) continue
      addStick(pad, bindings.moveStick, moveStick)
      addStick(pad, bindings.lookStick, lookStick)
    }
    intent.move.set(moveStick.x, this.#axis(keys.down, keys.up), moveStick.y)
    intent.dolly = this.#axis(keys.zoomIn, keys.zoomOut)
    intent.rotate = this.#axis(keys.rotateRight, keys.rotateLeft)
    intent.sprint = this.#isDown(keys.sprint)
  }

  #axis(negative: readonly string[] | undefined, positive: readonly string[] | undefined): number {
    return Number(this.#isDown(positive)) - Number(this.#isDown(negative))
  }

  #isDown(codes: readonly string[] | undefined): boolean {
    if (!codes) return false
    for (let i = 0; i < codes.length; i++) if (this.keys.has(codes[i])) return true
    for (let i = 0; i < this.#pads.length; i++) {
      const pad = this.#pads[i]
      if (pad && isPressed(pad, codes)) return true
    }
    return false
  }
}
