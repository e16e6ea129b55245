import type { Object3D } from 'three'

/** The weights are its powers, some times π. They are unrelated, so no real change leaves a sum the same. */
const K = Math.LOG2E

/** One number that stands for a transform, and the last that was taken. A returned one would be boxed. */
class Fingerprint {
  value = NaN

  ofMatrix(m: readonly number[]): void {
    const axes = ((((m[0] * K + m[1]) * K + m[2]) * K + m[4]) * K + m[5]) * K + m[6]
    this.value = (((((m[8] * K + m[9]) * K + m[10]) * K + m[12]) * K + m[13]) * K + m[14]) * Math.PI + axes
  }

  ofParts({ position, quaternion, scale }: Pick<Object3D, 'position' | 'quaternion' | 'scale'>): void {
    const turn = (((quaternion.x * K + quaternion.y) * K + quaternion.z) * K + quaternion.w) * K + scale.x
    this.value =
      ((((scale.y * K + scale.z) * K + position.x) * K + position.y) * K + position.z) * Math.PI + turn
  }
}

export const fingerprint = /* @__PURE__ */ new Fingerprint()
