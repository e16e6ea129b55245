import { Vector3 } from 'three'
import type { RigContext } from '../../core/context.js'
import { GentleSpring } from '../../core/motion/gentle-spring.js'
import { Spring } from '../../core/motion/spring.js'
import { Sighting } from '../../core/sighting.js'
import type { TargetSource } from '../../core/target-source.js'

/** Seconds by which a member's presence trails its joining or leaving. */
const JOIN_TIME = 0.3
/** Seconds by which its standing trails that, beyond the camera's own lag. */
const STANDING_TIME = 0.1
/** Unless it has a radius of its own, a character is a sphere round its waist and a point is a small one. */
const WAIST = 0.6
const CHARACTER_RADIUS = 1.1
const POINT_RADIUS = 0.5

export class Member {
  source: TargetSource
  /** False once it has left the list. It then fades out where it was last seen. */
  listed = true
  /** Whether it is listed and could be read in this frame. */
  present = false
  sighting = new Sighting()
  readonly centre = new Vector3()
  readonly radius = new Spring()
  readonly weight = new Spring()
  /** These go from 0, outside the group, to 1. */
  readonly presence = new GentleSpring()
  /** Its say in the framing. It comes early and goes late, so the view does not dip when one replaces another. */
  say = 0.5
  /** Its right to be on screen. It comes once the camera has made room, and goes early. */
  right = 0.5
  readonly #standing = new Spring()

  constructor(source: TargetSource) {
    this.source = source
    this.presence.smoothTime = this.radius.smoothTime = this.weight.smoothTime = JOIN_TIME
  }

  /** Takes its sphere from its source, which has been read. */
  place(): void {
    const { centre, radius, weight, source } = this
    const { position, up, headHeight } = source
    const rise = source.radius === undefined && !source.offset ? WAIST * headHeight : 0
    centre.x = position.x + up.x * rise
    centre.y = position.y + up.y * rise
    centre.z = position.z + up.z * rise
    if (source.radius !== undefined) radius.goal = source.radius
    else if (headHeight > 0) radius.goal = CHARACTER_RADIUS
    else radius.goal = POINT_RADIUS
    radius.next = radius.goal
    weight.next = weight.goal = source.weight
    if (this.presence.value > 0) return
    radius.value = radius.goal
    weight.value = weight.goal
  }

  ease(camera: { smoothTime: number }, context: RigContext): void {
    const { presence, radius, weight } = this
    const standing = this.#standing
    if (radius.value !== radius.goal) radius.step(context)
    if (weight.value !== weight.goal) weight.step(context)
    presence.goal = Number(this.present)
    if (presence.value !== presence.goal || standing.value !== presence.goal) {
      presence.step(context)
      standing.next = presence.value
      standing.smoothTime = camera.smoothTime + STANDING_TIME
      standing.step(context)
    }
    this.right = presence.value * standing.value
    this.say = presence.value + standing.value - this.right
  }
}

/** One number for a place. Two places that share one are told apart later, as a jump. */
const hash = ({ x, y, z }: Vector3): number => x + Math.PI * y + Math.E * z
const isPoint = (source: TargetSource): boolean => source.headHeight === 0

/** Targets that join and leave gradually. */
export class Group {
  /** The longest-standing first. */
  readonly members: Member[] = []
  /** The members' mean, and how far their weights draw the middle from there. */
  readonly mean = new Vector3()
  readonly pull = new Vector3()
  #sources: readonly TargetSource[] = []

  update(options: { targets: readonly TargetSource[]; smoothTime: number }, context: RigContext): void {
    if (options.targets !== this.#sources) this.#enrol(options.targets)
    const { members } = this
    let kept = 0
    for (let i = 0; i < members.length; i++) {
      const member = members[i]
      member.present = member.listed && member.source.read()
      if (member.present) {
        member.sighting.update(member.source, context)
        if (member.sighting.jumped && member.presence.value > 0) this.#replace(member)
        else member.place()
      }
      member.ease(options, context)
      if (member.listed || member.say > 0) members[kept++] = member
    }
    if (kept < members.length) members.length = kept
    this.#average()
  }

  /** One that has jumped leaves its old place and joins at the new. */
  #replace(member: Member): void {
    const successor = new Member(member.source)
    successor.sighting = member.sighting
    member.listed = member.present = false
    this.members.push(successor)
  }

  /** Props make new sources on every render, so a member is known again by where it is, and a moved point by its turn. */
  #enrol(sources: readonly TargetSource[]): void {
    const found = this.members.filter((member) => member.listed && member.source.read())
    const byPlace = new Map<number, Member[]>()
    for (const member of found) {
      const key = hash(member.source.position)
      if (!byPlace.get(key)?.push(member)) byPlace.set(key, [member])
    }
    for (const member of this.members) member.listed = false
    const assign = (source: TargetSource, member: Member | undefined): boolean => {
      if (!member) return false
      member.source = source
      return (member.listed = true)
    }
    const strangers = sources.filter(
      (source) => !(source.read() && assign(source, byPlace.get(hash(source.position))?.pop())),
    )
    const points = found.filter((member) => !member.listed && isPoint(member.source)).reverse()
    for (const source of strangers) {
      if (!(source.read() && isPoint(source) && assign(source, points.pop())))
        this.members.push(new Member(source))
    }
    this.#sources = sources
  }

  #average(): void {
    const { members, mean, pull } = this
    let count = 0
    let total = 0
    for (let i = 0; i < members.length; i++) {
      count += members[i].presence.value
      total += members[i].presence.value * members[i].weight.value
    }
    if (count <= 0) return
    mean.x = mean.y = mean.z = pull.x = pull.y = pull.z = 0
    for (let i = 0; i < members.length; i++) {
      const { centre, presence, weight } = members[i]
      const share = presence.value / count
      const extra = total > 0 ? (presence.value * weight.value) / total - share : 0
      mean.x += centre.x * share
      mean.y += centre.y * share
      mean.z += centre.z * share
      pull.x += centre.x * extra
      pull.y += centre.y * extra
      pull.z += centre.z * extra
    }
  }
}
