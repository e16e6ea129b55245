import { Description, Heading, Markdown, Primary, Source, Title } from '@storybook/addon-docs/blocks'

/** A recipe's parameters: its page shows the game, the camera's file as it is, and the camera in words. */
export function recipe(source: string, description: string) {
  const page = () => (
    <>
      <Title />
      <Description of="meta" />
      <Primary />
      <Heading>The code</Heading>
      <Source code={source} language="tsx" transform={(code) => code} />
      <Markdown>{description}</Markdown>
    </>
  )
  return { snippet: () => source, controls: { disable: true }, docs: { page } }
}
