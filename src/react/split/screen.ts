import type { RootState } from '@react-three/fiber'
import { Color, Raycaster, Vector2 } from 'three'
import { DynamicSplit } from '../../core/dynamic-split.js'
import { reject } from '../../core/props.js'
import { MOST_PANES, type SplitLayout, Tiling } from '../../core/split-layout.js'
import type { Device } from '../../input/pane-devices.js'
import type { Viewport } from '../viewport.js'
import { DividedPicture } from './divided-picture.js'
import type { Pane } from './pane.js'
import { confineTo } from './scissor.js'

export interface ScreenOptions {
  dynamic: boolean
  layout: SplitLayout
  divider: { width: number; color: Color }
}

const DEFAULT_DEVICES: Device[][] = [['mouse', 'keyboard'], [0], [1], [2]]

const clearColor = /* @__PURE__ */ new Color()
const inPane = /* @__PURE__ */ new Vector2()

/** Lays out a canvas's panes, draws them, and picks through them. */
export class Screen {
  options: ScreenOptions
  readonly host: Viewport
  readonly #panes: Pane[] = []
  readonly #tiling = new Tiling()
  readonly #split = new DynamicSplit()
  readonly #picture = new DividedPicture()

  constructor(host: Viewport, options: ScreenOptions) {
    this.host = host
    this.options = options
  }

  /** A live camera outside the panes, such as a cutscene's, takes the whole canvas. */
  get #whole(): boolean {
    return this.#panes.length === 0 || this.host.director.live !== null
  }

  get #dynamic(): boolean {
    return this.options.dynamic && this.#panes.length === 2
  }

  /** Returns the function that removes it. */
  add(pane: Pane): () => void {
    const panes = this.#panes
    if (panes.length === MOST_PANES)
      reject('SplitScreen: the number of panes', MOST_PANES + 1, `at most ${MOST_PANES}`)
    panes.push(pane)
    this.#rank()
    return () => {
      panes.splice(panes.indexOf(pane), 1)
      this.#rank()
    }
  }

  /** Has the canvas's raycaster go through the pane under the pointer, until the returned function is called. */
  connect({ raycaster, get }: RootState): () => void {
    raycaster.setFromCamera = (pointer, camera) => {
      const pane = this.#whole ? undefined : this.#paneAt(pointer, get().size)
      Raycaster.prototype.setFromCamera.call(raycaster, pane ? inPane : pointer, pane?.camera ?? camera)
    }
    return () => {
      Reflect.deleteProperty(raycaster, 'setFromCamera')
      this.#picture.dispose()
    }
  }

  /** Before the panes' directors run. */
  readonly layOut = ({ size }: RootState): void => {
    const panes = this.#panes
    const tiling = this.#tiling
    tiling.count = this.#dynamic ? 1 : panes.length
    tiling.layout = this.options.layout
    tiling.gap = this.options.divider.width
    for (let i = 0; i < panes.length; i++) tiling.place(this.#dynamic ? 0 : i, size, panes[i].area)
  }

  /** After they have. */
  readonly join = (): void => {
    if (!this.#dynamic) return
    const first = this.#panes[0].director
    const second = this.#panes[1].director
    if (!first.paused && !second.paused && !this.#split.update(first, second)) first.wake()
  }

  readonly draw = (state: RootState): void => {
    if (this.#whole) state.gl.render(state.scene, state.camera)
    else if (this.#dynamic) this.#drawDivided(state)
    else this.#drawTiled(state)
  }

  #rank(): void {
    this.#panes.sort((a, b) => a.order - b.order)
    this.#panes.forEach((pane, i) => (pane.owned = pane.wanted ?? DEFAULT_DEVICES[i]))
    this.host.director.wake()
  }

  #drawPane(pane: Pane, state: RootState): void {
    const dressed = pane.director.dress()
    state.gl.render(state.scene, pane.point(state))
    if (dressed) pane.director.undress()
  }

  #drawDivided(state: RootState): void {
    this.#drawPane(this.#panes[0], state)
    if (this.#split.openness === 0) return
    this.#picture.keep(state.gl)
    this.#drawPane(this.#panes[1], state)
    this.#picture.drawBack(state.gl, this.#split, this.options.divider)
  }

  #drawTiled(state: RootState): void {
    const { gl } = state
    const alpha = gl.getClearAlpha()
    gl.getClearColor(clearColor)
    gl.setClearColor(this.options.divider.color, 1)
    gl.clear()
    gl.setClearColor(clearColor, alpha)

    for (let i = 0; i < this.#panes.length; i++) {
      confineTo(this.#panes[i].area, state)
      this.#drawPane(this.#panes[i], state)
    }
    confineTo(null, state)
  }

  /** Also writes `inPane`. A locked pointer is in the middle of the mouse's pane. */
  #paneAt(pointer: Vector2, { width, height }: RootState['size']): Pane | undefined {
    const panes = this.#panes
    inPane.set(0, 0)
    if (this.host.devices?.locked) return panes.find(({ owned }) => owned.includes('mouse'))
    inPane.copy(pointer)
    if (this.#dynamic) {
      const { normal, openness } = this.#split
      return panes[Number(openness > 0 && pointer.x * width * normal.x + pointer.y * height * normal.y > 0)]
    }
    const x = ((1 + pointer.x) * width) / 2
    const y = ((1 - pointer.y) * height) / 2
    const pane = panes.findLast(({ area }) => x >= area.left && y >= area.top) ?? panes[0]
    const { area } = pane
    inPane.set((2 * (x - area.left)) / area.width - 1, 1 - (2 * (y - area.top)) / area.height)
    return pane
  }
}
