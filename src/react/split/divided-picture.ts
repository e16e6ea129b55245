import {
  OrthographicCamera,
  type Color,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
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

/** three tone-maps and encodes only for the canvas, and for a target that it takes for a headset's. */
function createTarget(gl: WebGLRenderer): WebGLRenderTarget {
  const { antialias, stencil } = gl.getContextAttributes() ?? {}
  const options = { samples: antialias ? 4 : 0, stencilBuffer: stencil, internalFormat: 'RGBA8' } as const
  return Object.assign(new WebGLRenderTarget(1, 1, options), { isXRRenderTarget: true })
}

/**
 * Takes one pane's render, and later draws it on one side of a slanted divider. It is not copied off the canvas,
 * because Chromium then drops whole frames of an antialiased one.
 */
export class DividedPicture {
  readonly #uniforms = {
    picture: { value: null as Texture | null },
    size: { value: new Vector2() },
    towards: { value: new Vector2() },
    color: { value: new Vector3() },
    width: { value: 0.5 },
  }
  #target: WebGLRenderTarget | undefined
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

  /** What to render that pane into. */
  target(gl: WebGLRenderer): WebGLRenderTarget {
    const { picture, size } = this.#uniforms
    const { x, y } = gl.getDrawingBufferSize(size.value)
    const target = (this.#target ??= createTarget(gl))
    target.setSize(x, y)
    target.texture.colorSpace = gl.outputColorSpace
    picture.value = target.texture
    return target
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
    this.#target?.dispose()
    this.#quad.geometry.dispose()
    this.#quad.material.dispose()
  }
}
