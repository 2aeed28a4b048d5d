import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports are checked by scripts/check-imports.js.

const SOURCE = ['shared/**', 'src-main/**', 'src-renderer/**'];

const COMPRESSED_DECLARATION = {
  // The second form is a literal under `as` or `satisfies`.
  selector:
    'VariableDeclarator[id.type="ArrayPattern"]:matches([init.type="ArrayExpression"], [init.expression.type="ArrayExpression"])',
  message: 'Use one declaration for each name, not `const [a, b] = [x, y]`.',
};

const IMPURE = 'Rules and campaigns have no clock, randomness or I/O of their own. Pass it in.';
const PRESENT_DATE = {
  selector: 'NewExpression[callee.name="Date"][arguments.length=0], CallExpression[callee.name="Date"]',
  message: IMPURE,
};

/** The global objects are among them, since any other could be reached through one. */
const restrictedGlobals = (names, message) => [
  'error',
  ...[...names, 'globalThis', 'global', 'self', 'window'].map((name) => ({ name, message })),
];

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', '.dev'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: SOURCE,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', COMPRESSED_DECLARATION],
    },
  },
  {
    files: ['src-renderer/**/*.svelte'],
    ignores: ['src-renderer/ui/Dialog.svelte', 'src-renderer/cast/PanelForm.svelte'],
    rules: {
      'svelte/no-restricted-html-elements': [
        'error',
        { elements: ['form'], message: 'Use Dialog or PanelForm, which keep what is typed as a draft.' },
      ],
    },
  },
  {
    files: ['src-main/rules/**', 'src-main/campaign/**'],
    rules: {
      // These options replace those above, and do not add to them.
      'no-restricted-syntax': ['error', COMPRESSED_DECLARATION, PRESENT_DATE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
        { object: 'Date', property: 'now', message: IMPURE },
      ],
      'no-restricted-globals': restrictedGlobals(
        ['crypto', 'performance', 'process', 'fetch', 'setTimeout'],
        IMPURE,
      ),
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': restrictedGlobals(
        ['process', 'Buffer', 'document'],
        'shared/ runs both under Node and in a page, so it uses neither.',
      ),
    },
  },
);
