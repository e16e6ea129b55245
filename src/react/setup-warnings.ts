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

/** Says why a camera that has just mounted is not doing what was meant. Returns the function that cancels that. */
export function warnOfSetup(camera: VirtualCamera): () => void {
  const timer = setTimeout(() => {
    const fault = findFault(camera)
    if (fault) console.warn(`${camera.definition.name} ${fault}`)
  }, PATIENCE)
  return () => clearTimeout(timer)
}
