/** Plain ground to the horizon, just under y = 0 so that what lies on it shows. */
export function Ground({ color = '#a5d68c' }: { color?: string }) {
  return (
    <mesh position-y={-0.02} rotation-x={-Math.PI / 2} receiveShadow>
      <planeGeometry args={[500, 500, 25, 25]} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}
