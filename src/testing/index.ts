export type { TestInput } from './input.js'
export { type HeadlessCanvas, mountCanvas, type MountOptions } from './mount.js'
