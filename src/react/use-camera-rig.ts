import {
  createContext,
  type ReactNode,
  type Ref,
  useContext,
  useImperativeHandle,
  useLayoutEffect,
  useState,
} from 'react'
import type { CommonProps } from '../core/direction/camera-options.js'
import type { Gate } from '../core/direction/gate.js'
import {
  type CameraHandle,
  type TurningCameraHandle,
  VirtualCamera,
} from '../core/direction/virtual-camera.js'
import type { Props } from '../core/props.js'
import type { RigDefinition } from '../core/rig.js'
import { usePlayerStores } from './PlayerProvider.js'
import { useSetupWarnings } from './setup-warnings.js'
import { useWake } from './use-wake.js'
import { useViewport } from './viewport.js'

declare const process: { env: { NODE_ENV?: string } }

export interface CameraProps<Handle = CameraHandle> extends CommonProps {
  /** Holds `snap()` and `shot`; where the camera turns, also `look(yaw, pitch)`, `yaw` and `pitch`. */
  ref?: Ref<Handle>
  /** They ride the final camera while this one is live: a gun, a torch, a listener. */
  children?: ReactNode
}

/** The zones and sequences round a camera. */
export const GateContext = /* @__PURE__ */ createContext<readonly Gate[]>([])

/** Mounts a rig as a camera. `definition` is read once. Every built-in camera is this and a definition. */
export function useCameraRig<Options, OwnProps extends object = Props<Options>>(
  definition: RigDefinition<Options>,
  props?: NoInfer<OwnProps> & (CameraProps | CameraProps<TurningCameraHandle>),
): TurningCameraHandle {
  const viewport = useViewport()
  const { director } = viewport
  const { player, settings } = usePlayerStores()
  const gates = useContext(GateContext)
  const given = { ...props, target: props?.target === undefined ? player : props.target }
  const [camera] = useState(() => new VirtualCamera(definition as RigDefinition<unknown>, given))

  useLayoutEffect(() => camera.set(given))
  useLayoutEffect(() => void (viewport.settings = camera.settings = settings), [viewport, camera, settings])
  useLayoutEffect(() => {
    camera.gates = gates
    return director.add(camera)
  }, [director, camera, gates])
  // eslint-disable-next-line react-hooks/rules-of-hooks -- the condition is fixed when the game is built
  if (process.env.NODE_ENV !== 'production') useSetupWarnings(camera, given)
  useWake(director, () => [camera.common.target, ...Object.values(camera.options as object)], settings)
  useImperativeHandle(props?.ref as Ref<CameraHandle>, () => camera, [camera])
  return camera
}
