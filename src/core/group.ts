import { Vector3 } from 'three'
import type { RigContext } from './context.js'
import { Spring } from './spring.js'
import type { TargetSource } from './target-source.js'

/** Seconds by which a member's say in the framing trails its joining or leaving. */
const JOIN_TIME = 0.3
/** Unless it has a radius of its own, a character is a sphere round its waist and a point is a small one. */
const WAIST = 0.6
const CHARACTER_RADIUS = 1.1
const POINT_RADIUS = 0.5

export class Member {
  source: TargetSource
  /** Whether it is still in the list. */
  listed = true
  /** From 0, outside the group, to 1. */
  readonly presence = new Spring()
  /** Its sphere. While it joins or leaves, this grows from the middle of the group or shrinks into it. */
  readonly centre = new Vector3()
  radius = 0.5

  constructor(source: TargetSource) {
    this.source = source
  }

  update(context: RigContext): void {
    const { source, presence, centre } = this
    presence.goal = presence.next = Number(source.read() && this.listed)
    presence.smoothTime = JOIN_TIME
    presence.step(context)
    const { position, up, headHeight, radius } = source
    const rise = radius === undefined && !source.offset ? WAIST * headHeight : 0
    centre.x = position.x + up.x * rise
    centre.y = position.y + up.y * rise
    centre.z = position.z + up.z * rise
    if (radius !== undefined) this.radius = radius
    else if (headHeight > 0) this.radius = CHARACTER_RADIUS
    else this.radius = POINT_RADIUS
  }
}

/** Props make new sources on every render, so a member is known again by where it is and what it counts for. */
function keyOf(source: TargetSource): string {
  return source.read() ? [...source.position, source.radius, source.weight].join() : ''
}

/** Targets that join and leave gradually. */
export class Group {
  members: Member[] = []
  /** The members' mean, and how far their weights draw the middle from there. */
  readonly mean = new Vector3()
  readonly pull = new Vector3()
  #sources: readonly TargetSource[] = []

  update(sources: readonly TargetSource[], context: RigContext): void {
    if (sources !== this.#sources) this.#enrol(sources)
    const { members } = this
    for (let i = members.length; i--;) {
      const member = members[i]
      member.update(context)
      if (member.listed || member.presence.value > 0) continue
      members[i] = members[members.length - 1]
      members.pop()
    }
    this.#average()
    this.#shrinkAbsent()
  }

  #enrol(sources: readonly TargetSource[]): void {
    const known = new Map<string, Member[]>()
    for (const member of this.members) {
      const key = keyOf(member.source)
      if (!known.get(key)?.push(member)) known.set(key, [member])
      member.listed = false
    }
    for (const source of sources) {
      const key = keyOf(source)
      const member =
        (key && known.get(key)?.shift()) || this.members[this.members.push(new Member(source)) - 1]
      member.source = source
      member.listed = true
    }
    this.#sources = sources
  }

  #average(): void {
    const { members, mean, pull } = this
    let count = 0
    let weight = 0
    for (let i = 0; i < members.length; i++) {
      count += members[i].presence.value
      weight += members[i].presence.value * members[i].source.weight
    }
    if (count === 0) return
    mean.set(0, 0, 0)
    pull.set(0, 0, 0)
    for (let i = 0; i < members.length; i++) {
      const { centre, presence, source } = members[i]
      const share = presence.value / count
      const extra = weight > 0 ? (presence.value * source.weight) / weight - share : 0
      mean.x += centre.x * share
      mean.y += centre.y * share
      mean.z += centre.z * share
      pull.x += centre.x * extra
      pull.y += centre.y * extra
      pull.z += centre.z * extra
    }
  }

  #shrinkAbsent(): void {
    const { members, mean } = this
    for (let i = 0; i < members.length; i++) {
      const member = members[i]
      const { centre, presence } = member
      centre.x = mean.x + (centre.x - mean.x) * presence.value
      centre.y = mean.y + (centre.y - mean.y) * presence.value
      centre.z = mean.z + (centre.z - mean.z) * presence.value
      member.radius *= presence.value
    }
  }
}
