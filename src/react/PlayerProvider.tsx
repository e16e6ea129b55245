import { createContext, type ReactNode, useContext, useMemo } from 'react'
import { type PlayerStore, usePlayerStore } from '../stores/player.js'
import { type CameraSettingsStore, useCameraSettings } from '../stores/settings.js'

export interface PlayerStores {
  /** From `createPlayerStore`. */
  player: PlayerStore
  /** From `createCameraSettings`. */
  settings: CameraSettingsStore
}

const PlayerContext = /* @__PURE__ */ createContext<PlayerStores>({
  player: usePlayerStore,
  settings: useCameraSettings,
})

/** The stores that cameras here use: the nearest `PlayerProvider`'s, or else the default ones. */
export const usePlayerStores = (): PlayerStores => useContext(PlayerContext)

export interface PlayerProviderProps extends Partial<PlayerStores> {
  children?: ReactNode
}

/** Gives the cameras and trackers inside it a player, or settings, of their own. */
export function PlayerProvider({ children, ...given }: PlayerProviderProps): ReactNode {
  const outer = usePlayerStores()
  const { player = outer.player, settings = outer.settings } = given
  const stores = useMemo(() => ({ player, settings }), [player, settings])
  return <PlayerContext value={stores}>{children}</PlayerContext>
}
