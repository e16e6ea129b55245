import type { RootState } from '@react-three/fiber'
import { Raycaster, Vector2 } from 'three'
import type { Pane } from './pane.js'
import type { Screen } from './screen.js'

const inPane = /* @__PURE__ */ new Vector2()

/** Also writes `inPane`. A locked pointer is in the middle of the mouse's pane. */
function paneAt(screen: Screen, pointer: Vector2, { width, height }: RootState['size']): Pane | undefined {
  const { panes } = screen
  inPane.set(0, 0)
  if (screen.host.devices?.locked) return panes.find(({ owned }) => owned.includes('mouse'))
  inPane.copy(pointer)
  if (screen.dynamic) {
    const { normal, openness } = screen.split
    return panes[Number(openness > 0 && pointer.x * width * normal.x + pointer.y * height * normal.y > 0)]
  }
  const x = ((1 + pointer.x) * width) / 2
  const y = ((1 - pointer.y) * height) / 2
  const pane = panes.findLast(({ area }) => x >= area.left && y >= area.top) ?? panes[0]
  const { area } = pane
  inPane.set((2 * (x - area.left)) / area.width - 1, 1 - (2 * (y - area.top)) / area.height)
  return pane
}

/** Has the canvas's raycaster go through the pane under the pointer, until the returned function is called. */
export function pickThroughPanes(screen: Screen): () => void {
  const { raycaster, get } = screen.host.store.getState()
  raycaster.setFromCamera = (pointer, camera) => {
    const pane = screen.whole ? undefined : paneAt(screen, pointer, get().size)
    pane?.point(get()).updateMatrixWorld()
    Raycaster.prototype.setFromCamera.call(raycaster, pane ? inPane : pointer, pane?.camera ?? camera)
  }
  return () => Reflect.deleteProperty(raycaster, 'setFromCamera')
}
