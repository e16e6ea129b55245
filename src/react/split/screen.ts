import type { RootState } from '@react-three/fiber'
import { Color } from 'three'
import { DynamicSplit } from '../../core/direction/dynamic-split.js'
import { MOST_PANES, type SplitLayout, Tiling } from '../../core/direction/split-layout.js'
import { reject } from '../../core/props.js'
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

/** Lays out a canvas's panes, and draws them. */
export class Screen {
  options: ScreenOptions
  readonly host: Viewport
  readonly panes: Pane[] = []
  readonly #tiling = new Tiling()
  readonly split = new DynamicSplit()
  readonly #picture = new DividedPicture()

  constructor(host: Viewport, options: ScreenOptions) {
    this.host = host
    this.options = options
  }

  /** A live camera outside the panes, such as a cutscene's, takes the whole canvas. */
  get whole(): boolean {
    return this.panes.length === 0 || this.host.director.live !== null
  }

  get dynamic(): boolean {
    return this.options.dynamic && this.panes.length === 2
  }

  /** Returns the function that removes it. */
  add(pane: Pane): () => void {
    const panes = this.panes
    if (panes.length === MOST_PANES)
      reject('SplitScreen: the number of panes', MOST_PANES + 1, `at most ${MOST_PANES}`)
    panes.push(pane)
    this.#rank()
    return () => {
      panes.splice(panes.indexOf(pane), 1)
      this.#rank()
    }
  }

  dispose(): void {
    this.#picture.dispose()
  }

  /** Before the panes' directors run. */
  readonly layOut = ({ size }: RootState): void => {
    const panes = this.panes
    const tiling = this.#tiling
    tiling.count = this.dynamic ? 1 : panes.length
    tiling.layout = this.options.layout
    tiling.gap = this.options.divider.width
    for (let i = 0; i < panes.length; i++) tiling.place(this.dynamic ? 0 : i, size, panes[i].area)
  }

  /** After they have. */
  readonly join = (): void => {
    if (!this.dynamic) return
    const first = this.panes[0].director
    const second = this.panes[1].director
    if (!(first.paused && second.paused) && !this.split.update(first, second)) first.wake()
  }

  readonly draw = (state: RootState): void => {
    if (this.whole) state.gl.render(state.scene, state.camera)
    else if (this.dynamic) this.#drawDivided(state)
    else this.#drawTiled(state)
  }

  #rank(): void {
    this.panes.sort((a, b) => a.order - b.order || a.serial - b.serial)
    this.panes.forEach((pane, i) => (pane.owned = pane.wanted ?? DEFAULT_DEVICES[i]))
    this.host.director.wake()
  }

  #drawPane(pane: Pane, state: RootState): void {
    const dressed = pane.director.dress()
    state.gl.render(state.scene, pane.point(state))
    if (dressed) pane.director.undress()
  }

  #drawDivided(state: RootState): void {
    const { gl } = state
    if (this.split.openness === 0) {
      // What hides the second player fades too.
      const dressed = this.panes[1].director.dress()
      this.#drawPane(this.panes[0], state)
      if (dressed) this.panes[1].director.undress()
      return
    }
    gl.setRenderTarget(this.#picture.target(gl))
    this.#drawPane(this.panes[0], state)
    gl.setRenderTarget(null)
    this.#drawPane(this.panes[1], state)
    this.#picture.drawBack(gl, this.split, this.options.divider)
  }

  #drawTiled(state: RootState): void {
    const { gl } = state
    const alpha = gl.getClearAlpha()
    gl.getClearColor(clearColor)
    gl.setClearColor(this.options.divider.color, 1)
    gl.clear()
    gl.setClearColor(clearColor, alpha)

    for (let i = 0; i < this.panes.length; i++) {
      confineTo(this.panes[i].area, state)
      this.#drawPane(this.panes[i], state)
    }
    confineTo(null, state)
  }
}
