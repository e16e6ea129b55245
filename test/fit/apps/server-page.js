// A server's view of the package: it imports every entry, and renders a page that has a Canvas.
import { Canvas } from '@react-three/fiber'
import console from 'node:console'
import { createElement as h } from 'react'
import { renderToString } from 'react-dom/server'
import {
  CameraCollider,
  OrbitCamera,
  PlayerTracker,
  useCameraSettings,
  usePlayerStore,
} from 'r3f-game-cameras'
import 'r3f-game-cameras/core'
import { CameraDebug } from 'r3f-game-cameras/debug'
import 'r3f-game-cameras/testing'

function Hud() {
  const sensitivity = useCameraSettings((settings) => settings.sensitivity)
  const height = usePlayerStore((player) => player.position.y)
  return h('p', null, `sensitivity ${sensitivity}, height ${height}`)
}

const game = h(Canvas, null, h(PlayerTracker), h(CameraCollider), h(OrbitCamera), h(CameraDebug))
console.log(JSON.stringify({ html: renderToString(h('main', null, h(Hud), game)), window: typeof window }))
