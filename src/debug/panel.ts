import type { FramingOptions, ScreenZone } from '../core/aiming/framing.js'
import type { Area } from '../core/area.js'
import type { Director } from '../core/direction/director.js'
import { worldToScreen } from '../core/matrices.js'
import { INKS } from './gizmos.js'
import { shotJsx } from './shot-jsx.js'

const PLACED = 'position:absolute;box-sizing:border-box;'
const CONTROL = 'pointer-events:auto;font:inherit;margin:6px 6px 0 0;'
/** Both colours, because a page's own styles may set only one. */
const BUTTON = `${CONTROL}color:#000;background:#eee`

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  part: string,
  style: string,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(parent.ownerDocument.createElement(tag))
  element.dataset.cameraDebug = part
  element.style.cssText = style
  return element
}

function place({ style }: HTMLElement, area: Area | undefined, unit: 'px' | '%'): void {
  style.display = area ? '' : 'none'
  if (area) for (const side of ['left', 'top', 'width', 'height'] as const) style[side] = area[side] + unit
}

/** In percent of the picture. */
const areaOf = ({ x, y }: { x: number; y: number }, zone: ScreenZone): Area => ({
  left: 50 * (1 + x - zone.left),
  top: 50 * (1 - y - zone.top),
  width: 50 * (zone.left + zone.right),
  height: 50 * (zone.top + zone.bottom),
})

const DOT = { left: 0.005, right: 0.005, top: 0.008, bottom: 0.008 }

function describe({ live, blending, takes }: Director): string {
  if (!live) return 'No live camera'
  if (!blending) return live.name
  return `${blending.from?.name ?? 'The game'} → ${live.name}  ${Math.round(100 * takes.progress)}%`
}

/** The DOM over the picture: dead and soft zones, the live camera's name, and the buttons. */
export class Panel {
  readonly #root: HTMLElement
  readonly #parts: Record<'soft' | 'dead' | 'subject' | 'inset' | 'status', HTMLElement>
  readonly #progress: HTMLProgressElement
  readonly #fly: HTMLButtonElement
  readonly #copy: HTMLButtonElement

  constructor(parent: HTMLElement, director: Director, onFly: () => void) {
    const root = add(
      parent,
      'div',
      'root',
      `${PLACED}overflow:hidden;pointer-events:none;font:12px monospace`,
    )
    const soft = add(
      root,
      'div',
      'soft-zone',
      `${PLACED}border:1px solid ${INKS.hit};box-shadow:0 0 0 100vmax ${INKS.hit}22`,
    )
    const dead = add(
      root,
      'div',
      'dead-zone',
      `${PLACED}outline:1px solid ${INKS.zone};background:${INKS.zone}22`,
    )
    const subject = add(root, 'div', 'subject', `${PLACED}background:${INKS.live};outline:1px solid #000`)
    const inset = add(root, 'div', 'inset', `${PLACED}outline:2px solid #000c`)
    const box = add(
      root,
      'div',
      'box',
      `${PLACED}left:8px;top:8px;width:320px;padding:8px;background:#000c;color:#fff`,
    )
    this.#root = root
    this.#parts = { soft, dead, subject, inset, status: add(box, 'div', 'status', 'overflow-wrap:anywhere') }
    this.#progress = add(box, 'progress', 'progress', 'display:block;width:100%')
    this.#fly = add(box, 'button', 'fly', BUTTON)
    this.#fly.onclick = () => {
      // Or Space, which flies up, would press it again.
      this.#fly.blur()
      onFly()
    }

    const copy = (this.#copy = add(box, 'button', 'copy', BUTTON))
    const jsx = add(box, 'output', 'jsx', `${CONTROL}display:block;user-select:all`)
    copy.textContent = 'Copy this view as JSX'
    copy.onclick = () => {
      copy.blur()
      // It is also shown, for a page that may not use the clipboard.
      jsx.textContent = shotJsx(director.aim)
      navigator.clipboard?.writeText(jsx.textContent).catch(() => {})
    }
  }

  update(director: Director, picture: Area, inset: Area | undefined, flying: boolean): void {
    const parts = this.#parts
    const { screenPosition, softZone, deadZone } = (director.live?.options ?? {}) as Partial<FramingOptions>
    const subject = worldToScreen(director.shot, director.shot.subject)
    place(this.#root, picture, 'px')
    place(
      parts.inset,
      inset && { ...inset, left: inset.left - picture.left, top: inset.top - picture.top },
      'px',
    )
    place(parts.soft, screenPosition && softZone && areaOf(screenPosition, softZone), '%')
    place(parts.dead, screenPosition && deadZone && areaOf(screenPosition, deadZone), '%')
    place(parts.subject, screenPosition && subject.z > 0 ? areaOf(subject, DOT) : undefined, '%')
    parts.status.textContent = describe(director) + (flying ? ': WASD, Space, C; drag to look' : '')
    this.#progress.value = director.takes.progress
    this.#fly.textContent = flying ? 'Land' : 'Fly'
    this.#fly.hidden = director.paused && !flying
    // A fixed shot is never orthographic.
    this.#copy.hidden = director.aim.lens.orthographic
  }

  remove(): void {
    this.#root.remove()
  }
}
