import { addAfterEffect } from '@react-three/fiber'
import { type ReactNode, useLayoutEffect, useState } from 'react'
import type { Area } from '../core/area.js'
import type { Gate } from '../core/direction/gate.js'
import { boolean, readProps } from '../core/props.js'
import type { ThreeCamera } from '../core/three-camera.js'
import { rootOf, SLOT, subscribeInSlot } from '../react/frame-slots.js'
import { Pane } from '../react/split/pane.js'
import { GateContext } from '../react/use-camera-rig.js'
import { useViewport, type Viewport } from '../react/viewport.js'
import { drawCameras, drawFrustum, drawSweeps, INKS } from './gizmos.js'
import { depthOf, drawOver, lookOn } from './inset.js'
import { Panel } from './panel.js'
import { Pen } from './pen.js'
import { Scout } from './Scout.js'
import { SweepLog } from './sweep-log.js'

export interface CameraDebugProps {
  /** Shows the live camera from outside, in a corner. It costs a second render of the scene. @default true */
  inset?: boolean
}

/** The part of the picture that the inset takes, and CSS pixels round it. */
const INSET = { share: 0.32, margin: 8 }

const OVER_CUTSCENES: Gate[] = [{ standing: () => 'forced' }]

interface Tools {
  pen: Pen
  log: SweepLog
  panel: Panel
}

/** The part of the canvas that a viewport is drawn in, and the camera that draws it. */
function pictureOf(viewport: Viewport): { area: Area; camera: ThreeCamera } {
  if (viewport instanceof Pane) return viewport
  const { camera, gl, previousRoot, size } = viewport.store.getState()
  const view = previousRoot && viewport.devices?.element.getBoundingClientRect()
  if (!view) return { area: { ...size, left: 0, top: 0 }, camera }
  const { left, top } = gl.domElement.getBoundingClientRect()
  return {
    area: { left: view.left - left, top: view.top - top, width: view.width, height: view.height },
    camera,
  }
}

function draw(viewport: Viewport, { pen, log, panel }: Tools, withInset: boolean, flying: boolean): void {
  const { director } = viewport
  const state = rootOf(viewport.store).getState()
  const { area, camera } = pictureOf(viewport)
  const { scene } = viewport.store.getState()
  const [width, height] = [area.width, area.height].map((side) => Math.round(side * INSET.share))
  const corner = {
    left: area.left + area.width - width - INSET.margin,
    top: area.top + INSET.margin,
    width,
    height,
  }
  const inset = withInset && director.live && width * height > 0 ? corner : undefined
  panel.update(director, area, inset, flying)

  pen.clear()
  drawCameras(pen, director)
  drawSweeps(pen, log.sweeps)
  drawOver(state, area, camera, pen.finish())
  if (!inset) return
  drawFrustum(pen.ink(INKS.live), director.aim, depthOf(director.aim))
  drawOver(state, inset, lookOn(director.aim, inset, camera), pen.finish(), scene)
}

/** The game's own key listeners would walk the player away. The cameras' listen beside this one, and still hear. */
function keepKeysFromGame(): () => void {
  const stop = (event: Event): void => event.stopPropagation()
  addEventListener('keydown', stop, true)
  return () => removeEventListener('keydown', stop, true)
}

/** Shows what the cameras are doing, over the finished picture. It adds nothing to the scene. */
export function CameraDebug(props: CameraDebugProps): ReactNode {
  const viewport = useViewport()
  const { inset } = readProps({ inset: boolean(true) }, props, 'CameraDebug: ')
  const [flying, setFlying] = useState(false)

  useLayoutEffect(() => (flying ? keepKeysFromGame() : undefined), [flying])
  useLayoutEffect(() => {
    if (!flying || !(viewport instanceof Pane)) return
    const { owned } = viewport
    viewport.owned = ['mouse', 'keyboard']
    return () => void (viewport.owned = owned)
  }, [viewport, flying])
  useLayoutEffect(() => {
    const { director, store } = viewport
    const holder = store.getState().gl.domElement.parentElement ?? document.body
    const tools = {
      pen: new Pen(),
      log: new SweepLog(),
      panel: new Panel(holder, director, () => setFlying(!flying)),
    }
    let drawn = true
    const leaveFrame = subscribeInSlot(store, SLOT.player, {
      current() {
        drawn = false
        tools.log.restart(director)
      },
    })
    // After-effects follow every canvas's frames, and this canvas may be at rest.
    const leaveRender = addAfterEffect(() => {
      if (!drawn) draw(viewport, tools, inset, flying)
      drawn = true
    })
    director.wake()
    return () => {
      leaveFrame()
      leaveRender()
      tools.log.stop()
      tools.pen.dispose()
      tools.panel.remove()
      director.wake()
    }
  }, [viewport, inset, flying])

  return (
    flying && (
      <GateContext value={OVER_CUTSCENES}>
        <Scout />
      </GateContext>
    )
  )
}
