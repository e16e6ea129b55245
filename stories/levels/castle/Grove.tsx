import { useLayoutEffect, useRef } from 'react'
import { Color, CylinderGeometry, IcosahedronGeometry, type InstancedMesh, Matrix4 } from 'three'
import { palette } from '../../scene/palette'
import { trees } from './plan'

const trunk = new CylinderGeometry(0.14, 0.22, 2, 7).translate(0, 1, 0)
const crown = new IcosahedronGeometry(1.25, 1).translate(0, 3, 0)

/** Two instanced meshes. Only the instances that hide the player fade. */
export function Grove() {
  const trunks = useRef<InstancedMesh>(null)
  const crowns = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    trees.forEach(({ x, z, scale }, index) => {
      const matrix = new Matrix4().makeScale(scale, scale, scale).setPosition(x, 0, z)
      trunks.current?.setMatrixAt(index, matrix)
      crowns.current?.setMatrixAt(index, matrix)
      crowns.current?.setColorAt(index, new Color(palette.leaf).offsetHSL(0.025 * ((index % 3) - 1), 0, 0))
    })
  }, [])
  return (
    <>
      <instancedMesh ref={trunks} args={[trunk, undefined, trees.length]} castShadow>
        <meshLambertMaterial color={palette.bark} />
      </instancedMesh>
      <instancedMesh ref={crowns} args={[crown, undefined, trees.length]} castShadow>
        <meshLambertMaterial flatShading />
      </instancedMesh>
    </>
  )
}
