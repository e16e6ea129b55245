import type { Cost } from './frame-cost'

export function formatBytes(bytes: number): string {
  if (bytes >= 1e6) return `${(bytes / 1e6).toFixed(1)} MB`
  return bytes >= 1e3 ? `${(bytes / 1e3).toFixed(1)} kB` : `${Math.max(bytes, 0).toFixed(0)} B`
}

export function formatCost({ microseconds, bytes }: Cost): string {
  return `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} µs, ${formatBytes(bytes)}`
}

/** Prints a Markdown table that also lines up in a terminal. */
export function printTable(caption: string, heads: string[], rows: string[][]): void {
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column].length)))
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[0])
  const lines = [heads, widths.map((width) => '-'.repeat(width)), ...rows]
  console.log(`${caption}\n\n${lines.map((cells) => `| ${cells.map(pad).join(' | ')} |`).join('\n')}\n`)
}
