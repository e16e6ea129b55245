import { type ReactNode, useState } from 'react'
import { Gem } from '../../scene/Gem'
import { hints } from '../../scene/hints'
import { createBody } from '../../scene/motor'
import { Player } from '../../scene/Player'
import { sideOn } from '../../scene/schemes'
import { Stage } from '../../scene/Stage'
import { gems, route, solids } from './course'
import { Hillside } from './Hillside'

/** A run up a stair of ledges, off its top, and on to a castle. */
export function Platformer({ camera }: { camera: ReactNode }) {
  const [body] = useState(() => createBody([0, 0, 0], 1.2))
  return (
    <Stage hint={hints.sideOn} scenery={<Hillside />} floor={false} fog={false}>
      <Player body={body} solids={solids} route={route} scheme={sideOn} />
      {gems.map((at, n) => (
        <Gem key={n} at={at} takers={[body]} />
      ))}
      {camera}
    </Stage>
  )
}
