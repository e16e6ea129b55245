import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

const below = ['core', 'rigs', 'collision', 'input', 'stores']
const reactPackages = ['react', '@react-three/fiber', 'zustand']

/** The folders and packages that each folder of `src` may import, beyond itself and three. */
const layers = {
  core: [[], []],
  rigs: [['core'], []],
  collision: [['core'], []],
  input: [['core'], []],
  stores: [['core'], ['zustand']],
  react: [below, reactPackages],
  debug: [[...below, 'react'], reactPackages],
  testing: [[...below, 'react'], reactPackages],
}

function forbidden(folder, [folders, packages]) {
  const others = Object.keys(layers).filter((other) => ![folder, ...folders].includes(other))
  return `^(\\.\\./)+(${others.join('|')})/|^(?!\\.|(${['three', ...packages].join('|')})$)`
}

const layerRules = Object.entries(layers).map(([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: forbidden(folder, allowed),
            message: `src/${folder} may not import this.`,
          },
        ],
      },
    ],
  },
}))

export default defineConfig(
  globalIgnores(['dist', 'storybook-static']),
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**', 'bench/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
)
