import { Box2, Matrix4, Vector2, Vector3 } from 'three'
import type { Bounds } from '../core/aiming/bounds.js'
import { Polygon } from '../core/aiming/polygon.js'
import type { Director } from '../core/direction/director.js'
import type { VirtualCamera } from '../core/direction/virtual-camera.js'
import { Zone } from '../core/direction/zones.js'
import { screenToWorld } from '../core/matrices.js'
import type { Shot } from '../core/shot.js'
import { type Path, Track } from '../rigs/rail/track.js'
import type { Pen } from './pen.js'
import { preview } from './preview.js'
import type { LoggedSweep } from './sweep-log.js'

export const INKS = {
  live: '#ffb000',
  idle: '#8090a8',
  zone: '#2f7bff',
  occupiedZone: '#00d8ff',
  rail: '#e040fb',
  bounds: '#ff7043',
  clear: '#00c853',
  hit: '#ff1744',
  lookAhead: '#b9f6ca',
}

/** Metres of an idle camera's frustum that are drawn. */
const IDLE_DEPTH = 1
const RAIL_STEPS = 200

/** What some rigs have among their options. */
interface Drawable {
  path?: Path
  closed?: boolean
  plane?: string
  bounds?: unknown
  rooms?: unknown
}

const rails = /* @__PURE__ */ new WeakMap<object, Vector3[]>()

export function drawFrustum(pen: Pen, shot: Shot, depth: number): void {
  pen.box((x, y, z) => screenToWorld(shot, { x, y, z: z < 0 ? shot.lens.near : depth }))
}

function drawZone(pen: Pen, { occupied, anchor, shape }: Zone): void {
  pen.ink(occupied ? INKS.occupiedZone : INKS.zone)
  if (shape.radius) pen.sphere(shape.radius, anchor.matrixWorld)
  else
    pen.box((x, y, z) =>
      new Vector3(x, y, z).multiply(shape.size).divideScalar(2).applyMatrix4(anchor.matrixWorld),
    )
}

function drawRail(pen: Pen, path: Path, closed: boolean): void {
  let points = rails.get(path)
  if (!points) {
    const track = new Track(path, closed)
    points = Array.from({ length: RAIL_STEPS + 1 }, (_, i) => {
      const point = new Vector3()
      track.at = (track.length * i) / RAIL_STEPS
      track.read(point, new Vector3())
      return point
    })
    rails.set(path, points)
  }
  pen.ink(INKS.rail).path(points)
}

function cornersOf(bounds: Bounds): readonly Vector2[] {
  if (bounds instanceof Polygon) return bounds.points
  const { min, max } = bounds
  return [min, new Vector2(max.x, min.y), max, new Vector2(min.x, max.y)]
}

function drawOptions(pen: Pen, camera: VirtualCamera): void {
  const { path, closed = false, plane, bounds, rooms } = camera.options as Drawable
  if (path && typeof path === 'object') drawRail(pen, path, closed)
  for (const area of [bounds, rooms].flat()) {
    if (!(area instanceof Box2 || area instanceof Polygon)) continue
    const corners = cornersOf(area).map(({ x, y }) => (plane === 'xy' ? { x, y, z: 0 } : { x, y: 0, z: y }))
    pen.ink(INKS.bounds).path(corners, true)
  }
}

/** Draws the zones, rails and bounds of all a director's cameras, and the frusta of those that are not on screen. */
export function drawCameras(pen: Pen, { roster, takes, shot }: Director): void {
  const cameras = [...roster.cameras]
  for (const gate of new Set(cameras.flatMap(({ gates }) => gates)))
    if (gate instanceof Zone) drawZone(pen, gate)
  for (const camera of cameras) {
    drawOptions(pen, camera)
    const onScreen = takes.layers.some(({ item }) => item.camera === camera)
    const seen = onScreen ? takes.fading && camera.shot : preview(camera, shot.lens.aspect)
    if (seen) drawFrustum(pen.ink(onScreen ? INKS.live : INKS.idle), seen, IDLE_DEPTH)
  }
}

export function drawSweeps(pen: Pen, sweeps: readonly LoggedSweep[]): void {
  for (const { from, end, radius, hit, lookAhead } of sweeps) {
    pen.ink(hit ? INKS.hit : lookAhead ? INKS.lookAhead : INKS.clear).path([from, end])
    // A sphere round the eye would only cross the picture.
    if (hit) pen.sphere(radius, new Matrix4().setPosition(end))
  }
}
