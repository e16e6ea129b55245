import { type BlendRule, DEFAULT_BLEND, type Transition } from '../core/motion/transition.js'
import type { Viewport } from './viewport.js'

/** What one `CameraDirector` asks for. It leaves the rest to the others. */
export interface DirectorSettings {
  paused: boolean
  timeScale: number | undefined
  blend: Transition | undefined
  blends: (Omit<BlendRule, 'blend'> & { blend: Transition | undefined })[]
}

interface Entry {
  asked: Set<DirectorSettings>
  panes: Set<Viewport>
}

const registry = /* @__PURE__ */ new WeakMap<Viewport, Entry>()

function entryOf(viewport: Viewport): Entry {
  const entry = registry.get(viewport) ?? { asked: new Set(), panes: new Set() }
  registry.set(viewport, entry)
  return entry
}

/** A pane's own settings go before its host's. Any of them may pause it. */
function apply(viewport: Viewport): void {
  const { director, host } = viewport
  const asked = [...new Set([viewport, host])].flatMap((owner) => [...entryOf(owner).asked])
  const rules = asked.flatMap(({ blends }) => blends)
  director.paused = asked.some(({ paused }) => paused)
  director.timeScale = asked.find(({ timeScale }) => timeScale !== undefined)?.timeScale ?? 1
  director.blend = asked.find(({ blend }) => blend)?.blend ?? DEFAULT_BLEND
  director.blendFor = (from, to) =>
    rules.find((rule) => (rule.from ?? from?.name) === from?.name && (rule.to ?? to.name) === to.name)?.blend
  if (director.paused) viewport.devices?.unlock()
  director.wake()
  entryOf(viewport).panes.forEach(apply)
}

/** Returns the function that withdraws them. */
export function askOfDirector(viewport: Viewport, settings: DirectorSettings): () => void {
  const { asked } = entryOf(viewport)
  asked.add(settings)
  apply(viewport)
  return () => {
    asked.delete(settings)
    apply(viewport)
  }
}

/** Has a pane take its host's settings, until the returned function is called. */
export function inheritSettings(pane: Viewport): () => void {
  const { panes } = entryOf(pane.host)
  panes.add(pane)
  apply(pane)
  return () => void panes.delete(pane)
}
