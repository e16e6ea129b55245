import { createContext } from 'react'

/** False while a stage in a docs page leaves the keyboard to the page. */
export const PlayingContext = createContext(true)
