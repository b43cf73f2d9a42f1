import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Each folder of web/ may import only those in the layers after its own.
const LAYERS = [
  ['page'],
  ['elements'],
  ['controllers'],
  ['chart', 'table', 'lesson'],
  ['ui'],
  ['engine'],
  ['i18n'],
];

const oneWayImports = LAYERS.flatMap((folders, depth) =>
  folders.map((folder) => {
    const forbidden = LAYERS.slice(0, depth).flat();
    const regex = `\\.\\./(${forbidden.join('|')})/`;
    return {
      files: [`web/${folder}/**`],
      rules: {
        'no-restricted-imports': [
          'error',
          { patterns: [{ regex, message: 'Imports go one way.' }] },
        ],
      },
    };
  }),
);

export default defineConfig(
  globalIgnores(['build', 'dist']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', 'scripts/**/*.js'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  oneWayImports,
);
