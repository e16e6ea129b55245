import { type ReactNode, useContext, useLayoutEffect, useState } from 'react'
import { list, optional, type Prop, reject } from '../../core/props.js'
import type { Device } from '../../input/pane-devices.js'
import { createPlayerStore } from '../../stores/player.js'
import { inheritSettings } from '../director-settings.js'
import { PlayerProvider, type PlayerProviderProps } from '../PlayerProvider.js'
import { PaneContext } from '../viewport.js'
import { Pane } from './pane.js'
import { PlaceContext } from './SplitScreen.js'

export interface SplitPaneProps extends PlayerProviderProps {
  /** `"mouse"`, `"keyboard"` and a gamepad's index. By default the first pane has mouse and keyboard, and the others pads 0, 1 and 2. */
  devices?: readonly Device[]
}

const device: Prop<Device> = (value, label) =>
  value === 'mouse' || value === 'keyboard' || (Number.isInteger(value) && (value as number) >= 0)
    ? (value as Device)
    : reject(label, value, '"mouse", "keyboard" or the index of a gamepad')

/** One player's part of a `SplitScreen`. What is inside it has a player store, a director and devices of its own. */
export function SplitPane({ devices, player, ...props }: SplitPaneProps): ReactNode {
  const { screen, order } =
    useContext(PlaceContext) ?? reject('SplitPane: its parent', undefined, 'a SplitScreen')
  const wanted = optional(list(device))(devices, 'SplitPane: devices')
  const [pane] = useState(() => new Pane(screen.host))
  const [ownPlayer] = useState(createPlayerStore)

  useLayoutEffect(() => pane.retain(), [pane])
  useLayoutEffect(() => inheritSettings(pane), [pane])
  useLayoutEffect(() => screen.add(Object.assign(pane, { order, wanted })))
  return (
    <PaneContext value={pane}>
      <PlayerProvider player={player ?? ownPlayer} {...props} />
    </PaneContext>
  )
}
