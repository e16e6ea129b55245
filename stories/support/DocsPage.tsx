import {
  Controls,
  Description,
  DocsContext,
  Heading,
  Markdown,
  Primary,
  Source,
  Title,
} from '@storybook/addon-docs/blocks'
import { use } from 'react'
import type { Recipe } from './recipe'

function RecipeText({ source, description }: Recipe) {
  return (
    <>
      <Heading>The code</Heading>
      <Source code={source} language="tsx" />
      <Markdown>{description}</Markdown>
    </>
  )
}

/** Runs only the first story and links to the rest: browsers allow few WebGL contexts, and there is one keyboard. */
export function DocsPage() {
  const [first, ...others] = use(DocsContext).componentStories()
  const recipe: Recipe | undefined = first.parameters.recipe
  return (
    <>
      <Title />
      <Description of="meta" />
      <Primary />
      {recipe ? <RecipeText {...recipe} /> : <Controls />}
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
