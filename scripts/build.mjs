// Bundles the app into out/: the page, main with its workers, the preload script and the command line.
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { root } from './lib/run.mjs';

/** @type {import('vite').InlineConfig} */
const common = { root, configFile: false, logLevel: 'warn' };

/** @type {import('vite').InlineConfig} */
export const rendererConfig = {
  ...common,
  root: join(root, 'renderer'),
  plugins: [svelte({ configFile: false })],
  build: {
    outDir: join(root, 'out', 'renderer'),
    emptyOutDir: true,
    // One flat folder and no data: addresses, as the protocol handler and its policy expect.
    assetsDir: '',
    assetsInlineLimit: 0,
    target: 'chrome146',
    modulePreload: { polyfill: false },
  },
};

/**
 * CommonJS, which Electron loads sooner than modules, and which a sandboxed preload script has to be.
 * @param {string} folder
 * @param {Record<string, string>} input
 * @param {string} [developmentPage]
 */
function buildForNode(folder, input, developmentPage) {
  return build({
    ...common,
    define: { DEVELOPMENT_PAGE: JSON.stringify(developmentPage ?? null) },
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3'] },
    build: {
      ssr: true,
      outDir: join(root, 'out', folder),
      emptyOutDir: false,
      target: 'node24',
      rolldownOptions: {
        input,
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  });
}

/** @param {string} [developmentPage] the address of the hot-reloading page, for `npm run dev` */
export async function buildMain(developmentPage) {
  fs.rmSync(join(root, 'out'), { recursive: true, force: true });
  const entries = {
    main: 'main/shell/main.ts',
    'solver-worker': 'main/play/workers/solver-worker.ts',
    'data-worker': 'main/play/workers/data-worker.ts',
  };
  await buildForNode('main', entries, developmentPage);
  await buildForNode('main', { preload: 'main/shell/preload.ts' });
  fs.copyFileSync(join(root, 'build', 'icons', '128x128.png'), join(root, 'out', 'main', 'icon.png'));
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  await buildMain();
  await buildForNode('cli', { cli: 'main/cli/cli.ts' });
  await build(rendererConfig);
}
