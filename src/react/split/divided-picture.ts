import {
  OrthographicCamera,
  type Color,
  FramebufferTexture,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from 'three'
import type { DynamicSplit } from '../../core/direction/dynamic-split.js'

const vertexShader = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }'

const fragmentShader = `
  uniform sampler2D picture;
  uniform vec2 size;
  uniform vec2 towards;
  uniform vec3 color;
  uniform float width;

  void main() {
    float past = dot(gl_FragCoord.xy - size / 2.0, towards);
    float line = clamp(width / 2.0 + 0.5 - abs(past), 0.0, min(width, 1.0));
    if (past > 0.0 && line == 0.0) discard;
    vec4 kept = texture2D(picture, gl_FragCoord.xy / size);
    gl_FragColor = mix(kept, linearToOutputTexel(vec4(color, 1.0)), line);
  }`

/** Keeps what is on the canvas, and later draws it back on one side of a slanted divider. */
export class DividedPicture {
  readonly #uniforms = {
    picture: { value: null as FramebufferTexture | null },
    size: { value: new Vector2() },
    towards: { value: new Vector2() },
    color: { value: new Vector3() },
    width: { value: 0.5 },
  }
  readonly #camera = new OrthographicCamera()
  readonly #quad = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: this.#uniforms,
      vertexShader,
      fragmentShader,
      depthTest: false,
      depthWrite: false,
      blending: NoBlending,
    }),
  )

  keep(gl: WebGLRenderer): void {
    const { picture, size } = this.#uniforms
    const { x, y } = gl.getDrawingBufferSize(size.value)
    if (picture.value?.image.width !== x || picture.value.image.height !== y) {
      picture.value?.dispose()
      picture.value = new FramebufferTexture(x, y)
    }
    gl.copyFramebufferToTexture(picture.value)
  }

  drawBack(gl: WebGLRenderer, split: DynamicSplit, divider: { width: number; color: Color }): void {
    const { towards, color, width } = this.#uniforms
    const { autoClear } = gl
    towards.value.copy(split.normal)
    color.value.setFromColor(divider.color)
    width.value = divider.width * gl.getPixelRatio() * split.openness
    this.#quad.frustumCulled = gl.autoClear = false
    gl.render(this.#quad, this.#camera)
    gl.autoClear = autoClear
  }

  dispose(): void {
    this.#uniforms.picture.value?.dispose()
    this.#uniforms.picture.value = null
    this.#quad.geometry.dispose()
    this.#quad.material.dispose()
  }
}
