import { createContext } from 'react'

/** True where a story sits in a docs page, which needs the wheel and the keys for scrolling. */
export const InDocsContext = createContext(false)
