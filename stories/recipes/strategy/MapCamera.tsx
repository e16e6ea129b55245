import { StrategyCamera } from 'r3f-game-cameras'
import { heightAt } from './terrain'

export function MapCamera() {
  return (
    <StrategyCamera
      center={[0, 4]}
      distance={30}
      minDistance={10}
      maxDistance={70}
      pitch={-0.85}
      fov={40}
      terrain={heightAt}
      bounds={{ min: [-35, -35], max: [35, 35] }}
      rotate={{ step: Math.PI / 4 }}
    />
  )
}
