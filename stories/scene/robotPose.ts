import { MathUtils, type Object3D, type Vector3 } from 'three'

export interface RobotMotion {
  velocity: Vector3
  grounded: boolean
  /** Falls from 1 to 0 through a blow of the right arm. */
  striking?: number
  /** Knocked through the air, with no control until it lands. */
  reeling?: boolean
  /** Points both arms forwards, at this pitch. */
  aimPitch?: number
}

export type Joint = 'torso' | 'head' | 'eyes' | 'antenna' | 'leftArm' | 'rightArm' | 'leftLeg' | 'rightLeg'

const FULL_STRIDE_SPEED = 4
const STRIDE_RADIANS_PER_METRE = 2.6

/** Mixes three animations (idle, run and jump) by how the body is moving. */
export class RobotAnimator {
  private time = 0
  private stride = 0
  private run = 0
  private air = 0

  update(robot: Object3D, motion: RobotMotion, dt: number): void {
    const { velocity, grounded, striking = 0, reeling, aimPitch } = motion
    const speed = Math.hypot(velocity.x, velocity.z)
    this.time += dt
    this.stride += speed * STRIDE_RADIANS_PER_METRE * dt
    this.air = MathUtils.damp(this.air, grounded ? 0 : 1, 16, dt)
    this.run = MathUtils.damp(this.run, grounded ? Math.min(speed / FULL_STRIDE_SPEED, 1) : 0, 12, dt)

    const { time, stride, run, air } = this
    const idle = Math.max(0, 1 - run - air)
    const swing = Math.sin(stride) * run
    const breath = Math.sin(time * 2.2) * idle
    const armLift = 0.14 + 0.03 * breath + 2.2 * air
    const blow = Math.sin(Math.PI * striking ** 2)
    const joint = (name: Joint) => robot.getObjectByName(name)

    robot.position.y = 0.06 * Math.abs(Math.cos(stride)) * run
    robot.rotation.x = reeling ? -0.6 * air : 0
    joint('torso')?.position.setY(0.012 * breath)
    joint('torso')?.rotation.set(0.08 * run, 0.14 * swing + 0.6 * blow, 0)
    joint('head')?.rotation.set(-0.1 * run - 0.2 * air, 0.4 * Math.sin(time * 0.7) * idle, 0.03 * breath)
    joint('eyes')?.scale.setY(time % 3.4 > 3.28 ? 0.15 : 1)
    joint('antenna')?.rotation.set(-0.35 * run + 0.05 * velocity.y, 0, 0.25 * swing)
    if (aimPitch === undefined) {
      joint('leftArm')?.rotation.set(swing, 0, armLift)
      joint('rightArm')?.rotation.set(-swing * (1 - blow) - 1.8 * blow, 0, -armLift * (1 - blow))
    } else {
      joint('leftArm')?.rotation.set(-Math.PI / 2 - aimPitch, 0, -0.5)
      joint('rightArm')?.rotation.set(-Math.PI / 2 - aimPitch, 0, 0)
    }
    joint('leftLeg')?.rotation.set(-0.85 * swing - 0.7 * air, 0, 0)
    joint('rightLeg')?.rotation.set(0.85 * swing + 0.5 * air, 0, 0)
  }
}
