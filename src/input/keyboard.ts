import { CONTROLS, type DeviceHost, isFor, TEXT_FIELDS } from './host.js'

/** Keeps `held` as the codes of the keys that are down. `hasFocus` says whether they are meant for this viewport. */
export function connectKeyboard(
  host: DeviceHost,
  view: Window,
  held: Set<string>,
  hasFocus: () => boolean,
): void {
  const releaseAll = (): void => held.clear()

  host.listen(view, 'keydown', (event) => {
    const { code } = event
    // macOS sends no keyup for a key that is released while Cmd is down.
    if (event.metaKey) return releaseAll()
    if (!hasFocus() || isFor(event, TEXT_FIELDS) || (code === 'Space' && isFor(event, CONTROLS))) return
    held.add(code)
    if (!Object.values(host.bindings?.keys ?? {}).some((codes) => codes.includes(code))) return
    if (!event.ctrlKey && !event.altKey) event.preventDefault()
    host.wake()
  })
  host.listen(view, 'keyup', ({ code }) => (code.startsWith('Meta') ? releaseAll() : held.delete(code)))
  host.listen(view, 'blur', ({ target }) => (target as Partial<Node>).nodeType || releaseAll())
  host.listen(view.document, 'visibilitychange', releaseAll)
  // On the way out, when it is known whether a menu will open.
  host.listen(view, 'contextmenu', (event) => event.defaultPrevented || releaseAll(), false)
}
