import { MathUtils } from 'three'

export class Lens {
  /** Vertical field of view, in degrees. */
  fov = 60
  near = 0.1
  far = 1000
  /** Width over height. */
  aspect = 16 / 9
  /** 0 is perspective and 1 is orthographic. Only a blend between the two lies between. */
  flatness = 0
  /** World units from the bottom of an orthographic view to the top. */
  viewHeight = 10

  get orthographic(): boolean {
    return this.flatness === 1
  }

  /** Half the view's height, one metre in front of the eye. Code in the frame spells this out, or V8 boxes the result. */
  get slope(): number {
    return Math.tan(this.fov * (Math.PI / 360))
  }

  set slope(slope: number) {
    this.fov = 2 * MathUtils.RAD2DEG * Math.atan(slope)
  }

  /** Sets `fov` from millimetres. As in three, the gauge is the longer side of the film. */
  setFocalLength(focalLength: number, filmGauge = 35): this {
    this.slope = filmGauge / Math.max(this.aspect, 1) / focalLength / 2
    return this
  }

  copy(other: Lens): this {
    this.fov = other.fov
    this.near = other.near
    this.far = other.far
    this.aspect = other.aspect
    this.flatness = other.flatness
    this.viewHeight = other.viewHeight
    return this
  }
}
