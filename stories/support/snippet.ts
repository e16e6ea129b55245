type Props = Record<string, unknown>

/** A story's `snippet` parameter: the code that a user would paste, given the current args. */
export type Snippet = (args: Props) => string

interface SnippetContext {
  title: string
  args: Props
  argTypes: Record<string, { mapping?: Props } | undefined>
  parameters: { snippet?: Snippet }
}

const LINE_WIDTH = 80

/** Whole fractions of a half turn read better as such than as 0.7853981633974483. */
function numberSource(value: number): string {
  if (!Number.isFinite(value)) return String(value)
  const divisor = [1, 2, 3, 4, 6, 8, 12].find((n) => Math.abs(value) === Math.PI / n)
  if (!divisor) return String(Number(value.toFixed(4)))
  return `${value < 0 ? '-' : ''}Math.PI${divisor === 1 ? '' : ` / ${divisor}`}`
}

/** A prop's value that is printed as a variable's name. */
export const identifier = (name: string) => Symbol(name)

export function valueSource(value: unknown): string {
  if (typeof value === 'symbol') return value.description ?? ''
  if (typeof value === 'number') return numberSource(value)
  if (typeof value === 'string') return `'${value}'`
  if (Array.isArray(value)) return `[${value.map(valueSource).join(', ')}]`
  if (typeof value !== 'object' || value === null) return String(value)
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${valueSource(field)}`)
  return `{ ${fields.join(', ')} }`
}

function attributeSource([name, value]: [string, unknown]): string {
  if (value === true) return name
  return typeof value === 'string' ? `${name}="${value}"` : `${name}={${valueSource(value)}}`
}

const indent = (source: string) => source.replace(/^/gm, '  ')

/** Prints one JSX element. */
export function element(tag: string, props: object, children?: string): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(attributeSource)
  const oneLine = [tag, ...attributes].join(' ')
  const fits = oneLine.length <= LINE_WIDTH
  const opening = fits ? oneLine : `${tag}\n${indent(attributes.join('\n'))}\n`
  if (children) return `<${opening}>\n${indent(children)}\n</${tag}>`
  return `<${opening}${fits ? ' ' : ''}/>`
}

/** What "Show code" shows: the story's own snippet, or else the component in its title with the current args. */
export function snippetFor(_renderedSource: string, context: SnippetContext): string {
  const { title, args, argTypes, parameters } = context
  const props = Object.fromEntries(
    Object.entries(args).map(([name, arg]) => [name, argTypes[name]?.mapping?.[String(arg)] ?? arg]),
  )
  return parameters.snippet?.(props) ?? element(title.slice(title.lastIndexOf('/') + 1), props)
}
