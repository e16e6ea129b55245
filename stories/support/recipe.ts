export interface Recipe {
  /** The camera's file, as it is. */
  source: string
  /** The camera in words, as Markdown. */
  description: string
}

/** The parameters that give a story a recipe's docs page. */
export function recipe(source: string, description: string) {
  return {
    recipe: { source, description } satisfies Recipe,
    snippet: () => source,
    controls: { disable: true },
  }
}
