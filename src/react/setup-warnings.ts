import { useLayoutEffect } from 'react'
import type { VirtualCamera } from '../core/direction/virtual-camera.js'

/** Milliseconds that a game is given to load and place its player. */
const PATIENCE = 3000

function findFault({ director, common, definition, target }: VirtualCamera): string | undefined {
  const { source } = target
  if (!common.active || !source) return
  if (!director?.live && !source.read())
    return 'has no target, and no other camera is live. Pass the ref itself and not its `current`, and attach it.'
  const { pose, position } = source
  if (definition.needsPlayer && pose?.link && !pose.body && !pose.teleports && position.lengthSq() === 0)
    return 'follows the player, but no pose has been published. Put a <PlayerTracker> inside what moves the character, or give it a `target`.'
}

/** Props that cannot be refused, as they may be meant, but most likely are not. */
function findSlips({ common, definition }: VirtualCamera, props: object): string[] {
  return Object.entries(props).flatMap(([key, value]) => {
    const known = key in common || key in definition.props || /^(ref|children)$|\W|^_/.test(key)
    if (!known) return `has no prop \`${key}\`.`
    const inDegrees = /^(min|max)?(yaw|roll)$/i.test(key) && Number.isInteger(value) && Math.abs(value) >= 10
    return inDegrees ? `takes \`${key}\` in radians, and ${value} looks like degrees.` : []
  })
}

/** Says why a camera may not be doing what was meant. */
export function useSetupWarnings(camera: VirtualCamera, props: object): void {
  const { name } = camera.definition
  const slips = findSlips(camera, props).join(' It ')
  useLayoutEffect(() => {
    if (slips) console.warn(`${name} ${slips}`)
  }, [name, slips])
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      const fault = findFault(camera)
      if (fault) console.warn(`${name} ${fault}`)
    }, PATIENCE)
    return () => clearTimeout(timer)
  }, [name, camera])
}
