import { use, useEffect } from 'react'
import { PlayingContext } from './PlayingContext'
import { isTyping } from './useStick'

interface ToolbarProps<Choice> {
  choices: readonly Choice[]
  value: Choice
  onChange: (choice: Choice) => void
}

/** A row of buttons for a `Stage`'s overlay. The number keys press them too, also while the pointer is locked. */
export function Toolbar<Choice extends string>({ choices, value, onChange }: ToolbarProps<Choice>) {
  const playing = use(PlayingContext)
  useEffect(() => {
    if (!playing) return
    const press = (event: KeyboardEvent) => {
      const choice = choices.find((_, index) => event.code === `Digit${index + 1}`)
      if (choice && !isTyping(event)) onChange(choice)
    }
    window.addEventListener('keydown', press)
    return () => window.removeEventListener('keydown', press)
  }, [choices, onChange, playing])

  return (
    <div className="stage-toolbar">
      {choices.map((choice, index) => (
        <button key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {index + 1} {choice}
        </button>
      ))}
    </div>
  )
}
