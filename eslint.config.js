import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import noCycles from './scripts/eslint-no-cycles.js';

const ACYCLIC = ['shared/**', 'src-main/**', 'src-renderer/**'];

const NODE = ['^node:'];
const ELECTRON = ['^electron$'];
const RENDERER = ['src-renderer'];
const folders = (...names) => names.map((name) => `(^|/)${name}(/|$)`);

/** Imports point one way: hosts and cli -> app -> storage and export -> campaign -> rules -> shared <- renderer. */
const BANNED = {
  'shared/**': [...NODE, ...ELECTRON, ...RENDERER, 'src-main', '^#main', '^svelte'],
  'src-renderer/**': [...NODE, ...ELECTRON, 'src-main', '^#main'],
  'src-main/rules/**': [
    ...NODE,
    ...ELECTRON,
    ...RENDERER,
    ...folders('campaign', 'storage', 'export', '\\.\\./app', 'hosts', 'cli'),
  ],
  'src-main/campaign/**': [
    ...NODE,
    ...ELECTRON,
    ...RENDERER,
    ...folders('storage', 'export', '\\.\\./app', 'hosts', 'cli'),
  ],
  'src-main/{storage,export}/**': [...ELECTRON, ...RENDERER, ...folders('\\.\\./app', 'hosts', 'cli')],
  'src-main/app/**': [...ELECTRON, ...RENDERER, ...folders('hosts', 'cli')],
  'src-main/{cli,hosts/browser}/**': [...ELECTRON, ...RENDERER, 'hosts/electron', '\\.\\./electron'],
};

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', '.dev'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['shared/**', 'src-main/**', 'src-renderer/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ACYCLIC,
    plugins: { local: { rules: { 'no-cycles': noCycles } } },
    rules: { 'local/no-cycles': 'error' },
  },
  ...Object.entries(BANNED).map(([files, banned]) => ({
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: banned.map((regex) => ({ regex })) }] },
  })),
  {
    files: ['src-main/rules/**', 'src-main/campaign/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-globals': ['error', 'crypto', 'process', 'fetch', 'setTimeout'],
    },
  },
);
