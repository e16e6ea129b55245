import draco3d from 'draco3d'
import { BufferAttribute, BufferGeometry } from 'three'
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'

let loading: Promise<draco3d.DecoderModule> | undefined

async function decodeTriangles(bytes: ArrayBuffer, positionId: number): Promise<BufferGeometry> {
  const draco = await (loading ??= draco3d.createDecoderModule())
  const [decoder, buffer, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()]
  buffer.Init(new Int8Array(bytes), bytes.byteLength)
  if (!decoder.DecodeBufferToMesh(buffer, mesh).ok()) throw new Error('its Draco data is not a valid mesh')

  function copyOut(triples: number, write: (size: number, pointer: number) => void): ArrayBufferLike {
    const size = 12 * triples
    const pointer = draco._malloc(size)
    write(size, pointer)
    const copy = draco.HEAPU8.slice(pointer, pointer + size)
    draco._free(pointer)
    return copy.buffer
  }
  const attribute = decoder.GetAttributeByUniqueId(mesh, positionId)
  const positions = copyOut(mesh.num_points(), (size, pointer) =>
    decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, size, pointer),
  )
  const index = copyOut(mesh.num_faces(), (size, pointer) =>
    decoder.GetTrianglesUInt32Array(mesh, size, pointer),
  )
  for (const object of [mesh, buffer, decoder]) draco.destroy(object)
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(new BufferAttribute(new Uint32Array(index), 1))
}

/** As much of `DRACOLoader` as `GLTFLoader` calls. The real one needs web workers. */
export const dracoDecoder = {
  preload() {},
  decodeDracoFile(
    bytes: ArrayBuffer,
    onLoad: (geometry: BufferGeometry) => void,
    attributeIds: { position: number },
    _types: unknown,
    _colorSpace: unknown,
    onError: (error: unknown) => void,
  ) {
    decodeTriangles(bytes, attributeIds.position).then(onLoad, onError)
  },
} as unknown as DRACOLoader
