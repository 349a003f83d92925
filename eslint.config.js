import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = {
  group: ['electron', 'electron/*', 'electron-log*'],
  message: 'Only main/shell touches Electron.',
};
const PLATFORM = { group: ['node:*', 'better-sqlite3'], message: 'This layer is pure.' };
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** Imports point one way: shell and cli, play, store and solver, engine, shared. */
function layer(folder, above, ...others) {
  const upward = {
    regex: `(^|/)(${above.join('|')})/`,
    message: `${folder} may not import from that layer.`,
  };
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...others] }] },
  };
}

export default ts.config(
  { ignores: ['out', 'release', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      // With noUncheckedIndexedAccess, `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{main,renderer,shared}/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['main/{store,play,cli}/**'],
    ignores: [...TESTS, 'main/store/held-files.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['renameSync', 'rmSync', 'unlinkSync'].map((property) => ({
          property,
          message: 'Use held-files.ts, which waits for a file that Windows holds.',
        })),
      ],
    },
  },
  layer('shared', ['main', 'renderer'], ELECTRON, PLATFORM),
  layer('renderer', ['main'], ELECTRON, PLATFORM),
  layer('main/engine', ['solver', 'store', 'play', 'shell', 'cli', 'renderer'], ELECTRON, PLATFORM),
  layer('main/solver', ['store', 'play', 'shell', 'cli', 'renderer'], ELECTRON, PLATFORM),
  ...['coach', 'mistakes'].map((folder) =>
    layer(
      `main/solver/${folder}`,
      ['analysis', ...(folder === 'coach' ? [] : ['coach']), 'store', 'play', 'shell', 'cli', 'renderer'],
      ELECTRON,
      PLATFORM,
    ),
  ),
  layer('main/store', ['solver', 'play', 'shell', 'cli', 'renderer'], ELECTRON),
  layer('main/play', ['shell', 'cli', 'renderer'], ELECTRON),
  // Inside main/play: the lobby over activities, over the table, over a session.
  ...['activities', 'table', 'session'].map((folder, depth, folders) =>
    layer(
      `main/play/${folder}`,
      ['lobby', 'background', ...folders.slice(0, depth), 'shell', 'cli', 'renderer'],
      ELECTRON,
    ),
  ),
  layer('main/cli', ['shell', 'renderer'], ELECTRON),
  layer('main/shell', ['cli', 'renderer']),
);
