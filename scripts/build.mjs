// Bundles the app into out/: the page, main with its workers, the preload script and the command line.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, runnerImport } from 'vite';
import { root } from './lib/run.mjs';
import { compileLanguages } from './messages/po.mjs';
import { filesIn } from './lib/setup.mjs';

/** @type {import('vite').InlineConfig} */
const common = { root, configFile: false, logLevel: 'warn' };

/** Names the look of the cards, for the picture of them that the app keeps. */
function artDigest() {
  const hash = createHash('sha256');
  const sources = ['art', 'styles/tokens.css'].flatMap((path) => filesIn(join(root, 'renderer', path)));
  for (const file of sources) hash.update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 10);
}

/** @type {import('vite').InlineConfig} */
export const rendererConfig = {
  ...common,
  root: join(root, 'renderer'),
  plugins: [svelte({ configFile: false })],
  define: { ART_DIGEST: JSON.stringify(artDigest()) },
  build: {
    outDir: join(root, 'out', 'renderer'),
    emptyOutDir: true,
    // One flat folder and no data: addresses, as the protocol handler and its policy expect.
    assetsDir: '',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    license: { fileName: 'page.licenses.json' },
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
      license: folder === 'main' && { fileName: `${Object.keys(input)[0]}.licenses.json` },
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
  await buildForNode('main', { preload: 'main/shell/page/preload.ts' });
  const { module: messages } = await runnerImport(join(root, 'shared', 'messages', 'index.ts'), common);
  compileLanguages(join(root, 'out', 'main', 'languages'), messages.translatable());
  fs.copyFileSync(join(root, 'build', 'icons', '128x128.png'), join(root, 'out', 'main', 'icon.png'));
}

/** Shipped, but unseen by Vite's list: the fonts come in through CSS, and SQLite's binding is not bundled. */
const UNLISTED = ['@fontsource-variable/fraunces', '@fontsource-variable/nunito', 'better-sqlite3'];

/** Joins the lists that Vite left beside each bundle into the one file that installers carry. */
function gatherLicences() {
  /** @type {{ name: string, version: string, identifier?: string, text?: string }[]} */
  const packages = UNLISTED.map((name) => {
    /** @param {string} file */
    const read = (file) => fs.readFileSync(join(root, 'node_modules', name, file), 'utf8');
    const { version, license } = JSON.parse(read('package.json'));
    return { name, version, identifier: license, text: read('LICENSE').trim() };
  });
  for (const folder of ['main', 'renderer'].map((name) => join(root, 'out', name))) {
    for (const list of fs.readdirSync(folder).filter((name) => name.endsWith('.licenses.json'))) {
      packages.push(...JSON.parse(fs.readFileSync(join(folder, list), 'utf8')));
      fs.rmSync(join(folder, list));
    }
  }
  const notices = packages.map(
    ({ name, version, identifier, text }) => `== ${name} ${version} (${identifier}) ==\n\n${text ?? ''}\n`,
  );
  const heading =
    'Eider Solitaire includes the software below, and SQLite, which is in the public domain.\n' +
    'For Electron and Chromium, see LICENSE.electron.txt and LICENSES.chromium.html.\n';
  const text = [heading, ...new Set(notices.sort())].join('\n');
  fs.writeFileSync(join(root, 'out', 'THIRD-PARTY-LICENSES.txt'), text);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  await buildMain();
  await buildForNode('cli', { cli: 'main/cli/cli.ts' });
  await build(rendererConfig);
  gatherLicences();
}
