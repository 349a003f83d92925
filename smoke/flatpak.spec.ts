// Flatpak's runtimes come from Flathub alone, so this runs the manifest's commands without them.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { load } from 'js-yaml';
import { FLATPAK_ID } from '../main/shell/platform.ts';
import { root } from '../scripts/lib/run.mjs';

if (process.platform === 'linux') {
  test('the Flatpak manifest puts each file where Flatpak looks for it', () => {
    const folder = join(root, 'build', 'flatpak');
    const manifest = load(fs.readFileSync(join(folder, 'io.github.eider_solitaire.yml'), 'utf8'));
    const { id, command, modules } = manifest;
    const [app, script] = modules[0].sources;
    const scratch = fs.mkdtempSync(join(tmpdir(), 'eider-flatpak-'));
    const env = { ...process.env, FLATPAK_ID: id, FLATPAK_DEST: join(scratch, 'installed') };
    try {
      fs.mkdirSync(env.FLATPAK_DEST);
      fs.cpSync(resolve(folder, app.path), join(scratch, app.dest), { recursive: true });
      fs.writeFileSync(join(scratch, script['dest-filename']), script.commands.join('\n'));
      for (const line of modules[0]['build-commands'])
        execFileSync('sh', ['-c', line], { cwd: scratch, env });

      const read = (path: string) => fs.readFileSync(join(env.FLATPAK_DEST, path), 'utf8');
      const [, program] = /zypak-wrapper \/app\/(\S+)/.exec(read(`bin/${command}`))!;
      fs.accessSync(join(env.FLATPAK_DEST, program), fs.constants.X_OK);
      const desktopFile = read(`share/applications/${manifest['rename-desktop-file']}`);
      expect(desktopFile).toContain(`Exec=${command} `);
      expect(desktopFile).toContain(`StartupWMClass=${id}\n`);
      expect(id, 'the name that the app gives its window').toBe(FLATPAK_ID);
      expect(read(`share/icons/hicolor/scalable/apps/${manifest['rename-icon']}.svg`)).toContain('<svg');
      expect(read(`share/metainfo/${id}.metainfo.xml`)).toContain(`<id>${id}</id>`);
      expect(read(`share/mime/packages/${id}.xml`)).toContain(`<icon name="${id}"`);
      expect(manifest['finish-args'].join()).not.toMatch(/network|filesystem/);
    } finally {
      fs.rmSync(scratch, { recursive: true });
    }
  });
}
