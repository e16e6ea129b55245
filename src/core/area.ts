/** A part of the canvas, in CSS pixels from the top left. */
export class Area {
  left = 0
  top = 0
  width = 1
  height = 1
}
