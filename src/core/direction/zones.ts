import { type Object3D, Vector3 } from 'three'
import { type Stage, STAGE_ORDER } from '../stages/stage.js'
import type { TargetSource } from '../target-source.js'
import type { Director } from './director.js'
import type { Gate, Standing } from './gate.js'
import type { VirtualCamera } from './virtual-camera.js'

export interface ZoneShape {
  /** A box's full extents, unless there is a `radius`. */
  size: Vector3
  radius: number | undefined
  /** Metres that the target must go past the border to leave. */
  margin: number
  target: TargetSource
}

/** A player whose feet are on a zone's floor is inside it, even where a physics engine lets them sink a little. */
const TOUCHING = 0.05
/** Zones nearer than this to the player are checked every frame. */
const NEARBY = 3

const offset = /* @__PURE__ */ new Vector3()
const axis = /* @__PURE__ */ new Vector3()

/** A volume that makes the cameras inside it active while its target is in it. */
export class Zone implements Gate {
  occupied = false
  /** No more than the distance from the target to the zone, as last measured. Negative inside. */
  gap = 0
  volume = 0
  readonly anchor: Object3D
  shape: ZoneShape
  readonly #map: ZoneMap

  /** `anchor` places, turns and scales the zone. */
  constructor(map: ZoneMap, anchor: Object3D, shape: ZoneShape) {
    this.#map = map
    this.anchor = anchor
    this.shape = shape
  }

  standing(camera: VirtualCamera): Standing {
    const { occupied, lastLeft } = this.#map
    if (!this.occupied) return lastLeft === this && occupied.length === 0 ? 'standby' : 'shut'
    const rivals = [...(camera.director?.roster.cameras ?? [])].filter(
      ({ common }) => common.active && common.priority === camera.common.priority,
    )
    const yields = occupied.some(
      (zone) =>
        zone.volume < this.volume &&
        rivals.some(({ gates }) => gates.includes(zone)) &&
        !camera.gates.includes(zone),
    )
    return yields ? 'shut' : 'open'
  }

  measure(point: Vector3): void {
    const { size, radius } = this.shape
    const { matrixWorld } = this.anchor
    offset.setFromMatrixPosition(matrixWorld).sub(point)
    this.gap = -Infinity
    this.volume = 1
    let fromCentre = 0
    let thinnest = Infinity
    for (let i = 0; i < 3; i++) {
      const scale = axis.setFromMatrixColumn(matrixWorld, i).length()
      const reach = scale * (radius ?? size.getComponent(i) / 2)
      const along = Math.abs(offset.dot(axis)) / scale
      this.gap = Math.max(this.gap, along - reach)
      this.volume *= 2 * reach
      fromCentre += (along / reach) ** 2
      thinnest = Math.min(thinnest, reach)
    }
    if (radius === undefined) return
    this.gap = (Math.sqrt(fromCentre) - 1) * thinnest
    this.volume *= Math.PI / 6
  }
}

/** The zones that watch one target. Far ones are not looked at until the target could have reached them. */
class Watch {
  readonly zones: Zone[] = []
  readonly nearby: Zone[] = []
  nearbyCount = 0
  readonly surveyedAt = new Vector3(Infinity)
  turn = 0
  readonly target: TargetSource

  constructor(target: TargetSource) {
    this.target = target
  }

  /** Brings `nearby` up to date. */
  survey(): void {
    const { zones, nearby } = this
    const { position } = this.target
    const { x, y, z } = offset.subVectors(this.surveyedAt, position)
    if (x * x + y * y + z * z < NEARBY * NEARBY) {
      // One far zone a frame is looked at anyway, in case it is the zone that moves.
      const zone = zones[(this.turn = (this.turn + 1) % zones.length)]
      if (nearby.lastIndexOf(zone, this.nearbyCount - 1) < 0 || this.nearbyCount === 0) this.#consider(zone)
      return
    }
    this.surveyedAt.copy(position)
    this.nearbyCount = 0
    for (let i = 0; i < zones.length; i++) this.#consider(zones[i])
  }

  #consider(zone: Zone): void {
    zone.measure(this.surveyedAt)
    if (zone.occupied || zone.gap <= NEARBY + TOUCHING) this.nearby[this.nearbyCount++] = zone
  }
}

/** Finds the zones that are occupied, in the frame itself, before the live camera is chosen. */
export class ZoneMap implements Stage {
  readonly order = STAGE_ORDER.select
  readonly occupied: Zone[] = []
  lastLeft: Zone | null = null
  readonly #director: Director
  readonly #zones = new Set<Zone>()
  #watches: Watch[] | null = null

  constructor(director: Director) {
    this.#director = director
  }

  add(zone: Zone): () => void {
    this.#zones.add(zone)
    this.refresh()
    return () => {
      this.#zones.delete(zone)
      if (zone.occupied) this.#cross(zone)
      this.refresh()
    }
  }

  /** Call this when a zone's shape has changed. */
  refresh(): void {
    this.#watches = null
    this.#director.review()
  }

  prepare(): void {
    const watches = (this.#watches ??= this.#groupByTarget())
    for (let w = 0; w < watches.length; w++) {
      const watch = watches[w]
      if (!watch.target.read()) continue
      watch.survey()
      for (let i = 0; i < watch.nearbyCount; i++) {
        const zone = watch.nearby[i]
        zone.measure(watch.target.position)
        if (zone.gap <= TOUCHING + (zone.occupied ? zone.shape.margin : 0) !== zone.occupied)
          this.#cross(zone)
      }
    }
  }

  #cross(zone: Zone): void {
    zone.occupied = !zone.occupied
    if (zone.occupied) this.occupied.push(zone)
    else {
      this.occupied.splice(this.occupied.indexOf(zone), 1)
      const shown = this.#director.live?.gates
      if (shown?.includes(zone) || !this.lastLeft || !shown?.includes(this.lastLeft)) this.lastLeft = zone
    }
    this.#director.review()
  }

  #groupByTarget(): Watch[] {
    const watches: Watch[] = []
    for (const zone of this.#zones) {
      const { target } = zone.shape
      zone.anchor.updateWorldMatrix(true, false)
      const watch =
        watches.find((other) => other.target.equals(target)) ?? watches[watches.push(new Watch(target)) - 1]
      watch.zones.push(zone)
    }
    return watches
  }
}
