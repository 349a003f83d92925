import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { dealing } from './app/dealing.ts';
import { frames } from './app/frames.ts';
import { launch } from './app/launch.ts';
import { memory } from './app/memory.ts';
import { merging } from './app/merging.ts';
import { moves } from './app/moves.ts';
import { packaged } from './app/packaged.ts';
import { scale, statistics, transfer } from './app/scale.ts';
import { undo } from './app/undo.ts';

type Section = (...details: string[]) => unknown;

/** These need no window, and run as programs of their own: bundled, as the app is, which is far quicker. */
function program(folder: string): Section {
  return async (...details) => {
    const outDir = join(import.meta.dirname, '..', '.cache', 'bench', folder);
    const ssr = join(import.meta.dirname, folder, 'index.ts');
    await build({ configFile: false, logLevel: 'warn', build: { ssr, outDir, target: 'node24' } });
    spawnSync(process.execPath, [join(outDir, 'index.js'), ...details], { stdio: 'inherit' });
  };
}

const SECTIONS: Record<string, Section> = {
  launch,
  moves,
  undo,
  memory,
  frames,
  dealing,
  scale,
  statistics,
  transfer,
  merging,
  packaged,
  solver: program('solver'),
  skill: program('skill'),
  mistakes: program('mistakes'),
  puzzles: program('puzzles'),
  deals: program('deals'),
};

const words = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
/** A section may be followed by details, as in `solver:classic` or `skill:2000`. */
const asked = words.map((word) => word.split(':') as [string, ...string[]]);
const unknown = asked.map(([name]) => name).find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`Unknown section “${unknown}”. The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Electron ${process.versions.electron} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, ...details] of asked) {
  console.log(`\n${name}`);
  await SECTIONS[name]!(...details);
}
