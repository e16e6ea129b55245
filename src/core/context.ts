import { Vector2 } from 'three'
import { Intent } from './intent.js'
import { type CameraSettings, defaultSettings } from './settings.js'
import type { Shot } from './shot.js'
import { Target } from './target.js'
import type { Walls } from './walls/walls.js'

/** All that a rig knows about the frame. One is reused for every rig and every frame. */
export class RigContext {
  /** Seconds, after `timeScale`. */
  dt = 1 / 60
  /** True when history is to be forgotten: on becoming live, on a teleport and on `snap()`. */
  snap = false
  /** True in the frame in which the rig becomes live. */
  entering = false
  /** A rig clears this while it has moving left to do, so that an on-demand canvas keeps drawing. Springs do so too. */
  settled = true
  target = new Target()
  intent = new Intent()
  /** In CSS pixels. */
  readonly viewport = { width: 1920, height: 1080, pixelRatio: 1 }
  /** The cursor, from -1 to 1, rightwards and upwards. */
  readonly pointer = new Vector2()
  settings: Readonly<CameraSettings> = defaultSettings()
  /** Null until the scene has obstacles, and with `collide={false}`. */
  walls: Walls | null = null
  /** What was on screen, in the frame in which this rig becomes live. */
  outgoing: Shot | null = null
  /** Whether a rig that turns should take over the direction of `outgoing`. */
  inherit = false
}
