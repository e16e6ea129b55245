import {
  Controls,
  Description,
  DocsContext,
  Heading,
  Primary,
  Source,
  Title,
} from '@storybook/addon-docs/blocks'
import { use } from 'react'

/** Runs only the first story and links to the rest: browsers allow few WebGL contexts, and there is one keyboard. */
export function DocsPage() {
  const [, ...others] = use(DocsContext).componentStories()
  return (
    <>
      <Title />
      <Description of="meta" />
      <Primary />
      <Controls />
      {others.map(({ id, name, moduleExport }) => (
        <section key={id}>
          <Heading>{name}</Heading>
          <Description of={moduleExport} />
          <Source of={moduleExport} />
          <p>
            <a href={`./?path=/story/${id}`} target="_top">
              Play “{name}”
            </a>
          </p>
        </section>
      ))}
    </>
  )
}
