import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const NODE = '^node:';
const VSCODE = '^vscode$';
const OUTER = ['solving', 'storage', 'platform', 'protocol', 'host', 'webview', 'terminal', 'cli'];
const folders = (...names) => `(^|/)(${names.join('|')})/`;

/** Imports point inward, to core/ and base/. What each runtime offers is held by its tsconfig. */
function layer(name, forbidden) {
  return {
    files: [`src/${name}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: forbidden.map((regex) => ({ regex, message: `${name}/ must not depend on this.` })) },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  { rules: { 'no-duplicate-imports': 'error' } },
  { files: ['**/*.mjs', 'test/**'], languageOptions: { globals: { ...globals.node, ...globals.mocha } } },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  layer('base', [NODE, VSCODE, '^\\.\\./']),
  layer('formats', [NODE, VSCODE, folders('core', 'games', 'registry', 'levels', 'play', ...OUTER)]),
  layer('core', [NODE, VSCODE, folders('games', 'registry', 'levels', 'play', ...OUTER)]),
  layer('games', [NODE, VSCODE, folders('registry', 'levels', 'play', ...OUTER)]),
  layer('games/*/view', [NODE, VSCODE, folders('registry', 'solving', 'host', 'terminal', 'storage', 'solver')]),
  layer('levels', [NODE, VSCODE, folders('play', ...OUTER)]),
  layer('play', [NODE, VSCODE, folders(...OUTER)]),
  layer('print', [NODE, VSCODE, folders(...OUTER)]),
  layer('solving', [NODE, VSCODE, folders('platform', 'host', 'webview', 'terminal', 'storage')]),
  layer('storage', [NODE, VSCODE, folders('platform', 'host', 'webview', 'terminal')]),
  layer('terminal', [NODE, VSCODE, folders('platform', 'host', 'webview')]),
  layer('host', [NODE, folders('platform', 'webview')]),
  layer('webview', [NODE, VSCODE, folders('solving', 'platform', 'host', 'terminal', 'storage', 'solver')]),
);
