// A game in plain three.js: the hero backs up to a wall, and then the view blends to a fixed shot.
import console from 'node:console'
import { applyShot, Colliders, Director, fixedShotRig, orbitRig, VirtualCamera } from 'r3f-game-cameras/core'
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Scene } from 'three'

const hero = new Group()
const wall = new Mesh(new BoxGeometry(20, 20, 1).translate(0, 0, -10.5))
new Scene().add(hero, wall)

const camera = new PerspectiveCamera()
const director = new Director()
Object.assign(director.context.viewport, { width: 800, height: 400 })
director.stage(Colliders).add(wall)
director.add(new VirtualCamera(orbitRig, { target: hero, distance: 4, pitch: 0 }))

function play(seconds, speed = 0) {
  for (let frame = 0; frame < 60 * seconds; frame++) {
    hero.position.z += speed / 60
    applyShot(director.update(1 / 60), camera)
  }
  return camera.position.toArray()
}

const start = play(1)
const backedUp = play(4, -2)
director.add(new VirtualCamera(fixedShotRig, { target: hero, position: [5, 4, 0], blend: 1 }))
console.log(JSON.stringify({ start, backedUp, blending: play(0.5), fixed: play(1), aspect: camera.aspect }))
