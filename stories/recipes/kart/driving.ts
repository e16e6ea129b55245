import { MathUtils, Vector3 } from 'three'
import { bearing, type Body } from '../../scene/motor'
import type { Stick } from '../../scene/useStick'
import { distanceFromMiddle, nearestStep, ROAD_WIDTH, roadPoint } from './track'

const TOP_SPEED = { road: 20, grass: 8, reverse: 6 }
const TURN_RATE = { gripping: 1.5, drifting: 2.6 }
const GRIP = { gripping: 8, drifting: 1.6 }
const KART_WIDTH = 2.1
const LONGEST_STEP = 1 / 60
const FURTHEST_FROM_ORIGIN = 75

/** `x` steers, `y` is throttle and brake, and `jump` drifts. */
export type Pedals = Pick<Stick, 'x' | 'y' | 'jump'>

const ahead = new Vector3()
const slide = new Vector3()

function step(kart: Body, { x, y, jump }: Pedals, topSpeed: number, dt: number): void {
  const tyres = jump ? 'drifting' : 'gripping'
  ahead.set(Math.sin(kart.heading), 0, Math.cos(kart.heading))
  const speed = kart.velocity.dot(ahead)
  slide
    .copy(kart.velocity)
    .addScaledVector(ahead, -speed)
    .multiplyScalar(Math.exp(-GRIP[tyres] * dt))
  const wanted = y * (y > 0 ? topSpeed : TOP_SPEED.reverse)
  kart.velocity.copy(slide).addScaledVector(ahead, MathUtils.damp(speed, wanted, 1.1, dt))
  kart.heading -= x * TURN_RATE[tyres] * MathUtils.clamp(speed / 5, -1, 1) * dt
  kart.position.addScaledVector(kart.velocity, dt).clampLength(0, FURTHEST_FROM_ORIGIN)
}

export function driveKart(kart: Body, pedals: Pedals, dt: number): void {
  const onRoad = distanceFromMiddle(kart.position) < ROAD_WIDTH / 2 + 1
  const steps = Math.ceil(dt / LONGEST_STEP)
  for (let done = 0; done < steps; done++)
    step(kart, pedals, TOP_SPEED[onRoad ? 'road' : 'grass'], dt / steps)
  kart.object.rotation.y = kart.heading
}

/** Moves karts that overlap apart. */
export function bump(karts: readonly Body[]): void {
  for (const kart of karts) {
    for (const other of karts) {
      const overlap = KART_WIDTH - slide.subVectors(kart.position, other.position).length()
      if (other === kart || overlap <= 0) continue
      kart.position.add(slide.setLength(overlap / 2))
      other.position.sub(slide)
    }
  }
}

/** Steers for a point a little way up the road, `lane` metres to the left of its middle. */
export function followRoad(kart: Body, lane: number, throttle: number): Pedals {
  const turn = bearing(kart.position, roadPoint(nearestStep(kart.position) + 7, lane)) - kart.heading
  return { x: MathUtils.clamp(-2.2 * Math.sin(turn), -1, 1), y: throttle, jump: false }
}
