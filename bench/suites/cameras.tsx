import { setups, throughComponent, throughCore } from '../cameras/cases'
import { measureFrames } from '../harness/frame-cost'
import type { Suite } from '../harness/suite'
import { formatCost, printTable } from '../harness/table'
import { generatedLevels, USUAL_PILLARS } from '../levels/generated'
import { mergeLevel } from '../levels/merged'
import { walkThrough } from '../levels/walk'

const FRAMES = 1800

const cameras: Suite = async () => {
  const level = generatedLevels[0].build(USUAL_PILLARS)
  const walk = walkThrough(mergeLevel(level), FRAMES)
  const rows: string[][] = []
  for (const setup of setups) {
    const cases = [
      throughCore(setup, walk),
      throughComponent(setup, walk),
      throughComponent(setup, walk, level),
    ]
    rows.push([setup.name, ...(await measureFrames(cases, FRAMES)).map(formatCost)])
  }
  printTable(
    `Time and garbage per frame, beyond an empty frame. The level is ${generatedLevels[0].name(USUAL_PILLARS)}.`,
    ['camera', '/core', 'component', 'component, in the level'],
    rows,
  )
}

export default cameras
