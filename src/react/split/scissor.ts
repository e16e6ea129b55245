import type { RootState } from '@react-three/fiber'
import type { Area } from '../../core/area.js'

/** Has the renderer draw into a part of the canvas, or into all of it again. */
export function confineTo(area: Area | null, { gl, size }: RootState): void {
  gl.setScissorTest(area !== null)
  if (!area) return gl.setViewport(0, 0, size.width, size.height)
  const { left, top, width, height } = area
  // WebGLRenderer counts from the bottom, and WebGPURenderer from the top.
  const y = 'isWebGPURenderer' in gl ? top : size.height - top - height
  gl.setViewport(left, y, width, height)
  gl.setScissor(left, y, width, height)
}
