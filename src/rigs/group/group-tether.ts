import { Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import { PointSpring } from '../../core/motion/spring.js'
import { Shot } from '../../core/shot.js'
import type { Member } from './members.js'

/** Only this many members are asked, so that walls cost a crowd no more than they cost a few. */
const MOST_LOOKOUTS = 4
/** Another member takes over when it needs the camera less than this part as far in. */
const CLEARLY_BETTER = 0.5
const HANDOVER_TIME = 0.25

const ZERO = /* @__PURE__ */ new Vector3()
const scratch = /* @__PURE__ */ new Vector3()

/** Keeps a camera where a member of its group sees it. One behind a pillar does not move it; a wall that hides all does. */
export class GroupTether {
  /** Whether the last `update` moved the shot. */
  held = false
  /** Each lookout has a shot, and so a boom, of its own. */
  readonly #views = new WeakMap<Member, Shot>()
  #holder: Member | null = null
  /** How far the holder's boom moved the eye. */
  readonly #pull = new Vector3()
  readonly #handover = new PointSpring(HANDOVER_TIME)

  update(shot: Shot, members: readonly Member[], context: RigContext): void {
    const last = this.#holder
    let holderPull = Infinity
    let best: Member | null = null
    let bestPull = Infinity
    for (let i = 0, asked = 0; i < members.length && asked < MOST_LOOKOUTS; i++) {
      const member = members[i]
      if (!member.present) continue
      asked++
      const { x, y, z } = scratch.subVectors(this.#tether(shot, member, context), shot.position)
      const pull = Math.sqrt(x * x + y * y + z * z)
      if (member === last) holderPull = pull
      if (pull >= bestPull) continue
      best = member
      bestPull = pull
    }
    if (bestPull < CLEARLY_BETTER * holderPull) this.#holder = best

    const view = this.#holder && this.#views.get(this.#holder)
    if (view && best) {
      scratch.copy(this.#pull)
      this.#pull.subVectors(view.position, shot.position)
      if (this.#holder !== last) this.#handover.displace(scratch.sub(this.#pull), context)
    }
    const { lag } = this.#handover
    if (this.#holder !== last || lag.x !== 0 || lag.y !== 0 || lag.z !== 0)
      this.#handover.follow(ZERO, context)
    scratch.addVectors(this.#pull, lag)
    this.held = scratch.x !== 0 || scratch.y !== 0 || scratch.z !== 0
    shot.position.add(scratch)
  }

  #tether(shot: Shot, member: Member, context: RigContext): Vector3 {
    let view = this.#views.get(member)
    if (!view) this.#views.set(member, (view = new Shot()))
    view.copy(shot).subject.copy(member.centre)
    // A boom ignores the target's body, and this one starts inside the member's.
    const { target } = context
    const { body } = target
    target.body = member.source.body ?? body
    context.walls?.tether(view, context)
    target.body = body
    return view.position
  }
}
