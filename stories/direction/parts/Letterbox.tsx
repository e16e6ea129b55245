import './direction.css'

/** Black bars and a subtitle, for as long as there is a `line`. */
export function Letterbox({ line }: { line?: string }) {
  return <div className={line ? 'stage-letterbox closed' : 'stage-letterbox'}>{line && <q>{line}</q>}</div>
}
