import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,shared,scripts}/**/*.test.ts'],
    setupFiles: ['shared/testing/set-up.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // The files share a process, so the solver is loaded and compiled only once. The set-up file tidies up after each.
    isolate: false,
    // Worker threads load the TypeScript itself, and this halves each one's start.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, '.cache', 'compiled') },
    // Vitest reads each import through a getter, which slows the solver by a third, so Node loads the source itself.
    server: {
      deps: {
        external: [
          /\/(main\/(engine|solver|store|play)|shared)\/(?!.*(\.test\.ts|testing\/|renderer\/|scripts\/))/,
        ],
      },
    },
  },
});
