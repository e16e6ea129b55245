import type { RootState } from '@react-three/fiber'
import { OrthographicCamera, PerspectiveCamera } from 'three'
import { Area } from '../../core/area.js'
import type { Shot } from '../../core/shot.js'
import { BodyVeil } from '../../core/stages/body-veil.js'
import { applyShot, type ThreeCamera } from '../../core/three-camera.js'
import type { Obstacles, Sweep } from '../../core/walls/obstacles.js'
import { Walls } from '../../core/walls/walls.js'
import type { Devices } from '../../input/devices.js'
import { type Device, PaneDevices } from '../../input/pane-devices.js'
import { SLOT } from '../frame-slots.js'
import { Viewport } from '../viewport.js'

let made = 0

/** One player's viewport in a split screen. It has a director and cameras of its own, and its host's colliders. */
export class Pane extends Viewport implements Obstacles {
  readonly area = new Area()
  /** Its place among the split screen's children. */
  order = 0
  /** Orders the panes of one child. */
  readonly serial = made++
  /** The devices that its props name, and those that it has. */
  wanted: readonly Device[] | undefined
  owned: readonly Device[] = []
  camera: ThreeCamera = new PerspectiveCamera()
  protected override slot: number = SLOT.panes
  readonly #byKind = [this.camera, new OrthographicCamera()]
  #equipped: Viewport['equip']

  constructor(host: Viewport) {
    super(host.store)
    this.host = host
    this.director.stage(BodyVeil).shared = true
  }

  sweep(sweep: Sweep): void {
    const worlds = this.host.director.walls?.prober.worlds
    if (worlds) for (let i = 0; i < worlds.length; i++) worlds[i].sweep(sweep)
  }

  /** Brings `camera` to the director's shot. */
  point({ camera }: RootState): ThreeCamera {
    const { shot } = this.director
    this.camera = this.#byKind[Number(shot.lens.orthographic)]
    this.camera.layers = camera.layers
    applyShot(shot, this.camera)
    return this.camera
  }

  protected override createDevices(element: HTMLElement): Devices {
    return new PaneDevices(this, element)
  }

  protected override prepare(): void {
    const { director, host } = this
    this.resize(this.area)
    if (host.director.walls && !director.walls) director.stage(Walls).add(this)
    if (host.equip !== this.#equipped) host.equip?.(director)
    this.#equipped = host.equip
  }

  /** With no live camera, it shows what the game's own camera sees. */
  protected override show(shot: Shot | null): void {
    const { director } = this
    if (shot) return
    director.readView(director.shot)
    director.shot.lens.aspect = director.context.viewport.width / director.context.viewport.height
  }
}
