import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { type Object3D, Texture } from 'three'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { dracoDecoder } from './draco'

/** Node cannot decode images, and walls need none. */
function skipTextures(parser: GLTFParser) {
  parser.assignTexture = () => Promise.resolve(new Texture())
  return { name: 'skip textures' }
}

/** Loads `level.glb`, or `level.glb@0.01` for one that must be scaled to be in metres. */
export async function loadGlb(argument: string): Promise<Object3D> {
  const [file, scale = '1'] = argument.split(/(?<=\.glb)@/i)
  try {
    if (!(Number(scale) > 0)) throw new Error(`its scale, "${scale}", is not a positive number`)
    // npm runs scripts from the package's root, wherever it was called from.
    const bytes = new Uint8Array(await readFile(resolve(process.env.INIT_CWD ?? '.', file)))
    if (new TextDecoder().decode(bytes.subarray(0, 4)) !== 'glTF') throw new Error('it is not binary glTF')
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).setDRACOLoader(dracoDecoder)
    const { scene } = await loader.register(skipTextures).parseAsync(bytes.buffer, '')
    scene.scale.multiplyScalar(Number(scale))
    scene.updateMatrixWorld()
    return scene
  } catch (cause) {
    throw new Error(`Cannot load ${file}: ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
}
