import { override } from './dom'

/** R3F reports even an error that a boundary has caught. */
export function silenceReportedErrors(): void {
  override(console, 'error', () => {})
}
