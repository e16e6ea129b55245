import { Toolbar } from '../../scene/Toolbar'

interface ActionsProps<Action> {
  choices: readonly Action[]
  onPress: (action: Action) => void
}

/** A `Toolbar` whose buttons do something once, and do not stay pressed. */
export function Actions<Action extends string>({ choices, onPress }: ActionsProps<Action>) {
  return <Toolbar<Action | ''> choices={choices} value="" onChange={(action) => action && onPress(action)} />
}
