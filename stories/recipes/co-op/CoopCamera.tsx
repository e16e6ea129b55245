import { OrbitCamera, SplitPane, SplitScreen } from 'r3f-game-cameras'
import type { ReactNode } from 'react'

/** Each of the two players is a character with a `PlayerTracker` in it. */
export function CoopCamera({ players }: { players: ReactNode[] }) {
  return (
    <SplitScreen dynamic divider={{ width: 5, color: '#263043' }}>
      {players.map((player, index) => (
        <SplitPane key={index}>
          {player}
          <OrbitCamera distance={15} yaw={Math.PI} pitch={-0.85} fov={45} input={false} />
        </SplitPane>
      ))}
    </SplitScreen>
  )
}
